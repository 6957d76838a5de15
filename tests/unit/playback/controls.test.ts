import { describe, expect, test } from 'vitest';
import { Clock } from '../../../src/playback/clock.ts';
import { Controls } from '../../../src/playback/controls.ts';
import { field, shown, steered, TICK_MS, wait, walker } from '../../support/playback.ts';

const CAMERA = { left: 100, top: -50, width: 320, height: 180 };
const holds = (controls, ticks) =>
  Array.from({ length: ticks }, () => controls.sample(CAMERA).hold);

describe('controls', () => {
  test('a tap shorter than a tick reaches the program once', async () => {
    const playback = await steered(1, field(walker(0, 'if (input.pressed.jump) player.x++;')));
    playback.controls.press('Space', 'jump');
    playback.controls.release('Space');
    await wait(playback, 5);
    expect(shown(playback).x).toBe(1);
  });

  test('letting go and pressing again within a tick is a second press', () => {
    const controls = new Controls();
    controls.press('Space', 'jump');
    controls.sample(CAMERA);
    controls.release('Space');
    controls.press('Space', 'jump');
    expect(holds(controls, 3)).toEqual([[], ['jump'], ['jump']]);
  });

  test("a key's auto-repeat is not a new press", () => {
    const controls = new Controls();
    expect(controls.press('Space', 'jump')).toBe(true);
    controls.sample(CAMERA);
    expect(controls.press('Space', 'jump')).toBe(false);
    expect(holds(controls, 1)).toEqual([['jump']]);
  });

  test('an action is held until the last of its keys is up', () => {
    const controls = new Controls();
    controls.press('KeyD', 'right');
    controls.sample(CAMERA);
    controls.press('ArrowRight', 'right');
    controls.release('KeyD');
    expect(holds(controls, 1)).toEqual([['right']]);
    controls.release('ArrowRight');
    expect(holds(controls, 1)).toEqual([[]]);
  });

  test('losing focus releases the keys', async () => {
    const playback = await steered(10);
    playback.controls.releaseAll();
    await wait(playback, 10);
    expect(shown(playback).x).toBe(10);
  });

  test('the pointer is given in level pixels', () => {
    const controls = new Controls();
    controls.point({ x: 10, y: 20 });
    expect(controls.sample(CAMERA).pointer).toEqual([110, -30]);
  });

  test('a finger that lands and lifts within a tick still aims its press', () => {
    const controls = new Controls();
    controls.point({ x: 10, y: 20 });
    controls.press('finger', 'dash');
    controls.release('finger');
    controls.point(undefined);
    expect(controls.sample(CAMERA)).toEqual({ hold: ['dash'], pointer: [110, -30] });
    expect(controls.sample(CAMERA)).toEqual({ hold: [] });
  });
});

describe('the clock', () => {
  test.each([30, 60, 144])('2 px a tick is 120 px in a second at %i Hz', async (hertz) => {
    const playback = await steered(0, field(walker(2)));
    for (let frame = 0; frame < hertz; frame++) await playback.pass(1000 / hertz);
    expect(shown(playback).x).toBe(120);
  });

  test('a jittery 60 Hz display gets one tick in every frame', () => {
    const clock = new Clock();
    const due = [2, -2, -3, 3, 1, -1].map((jitter) => {
      clock.pass(TICK_MS + jitter);
      return clock.takeDue();
    });
    expect(due).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test('a long stall is not made up for', () => {
    const clock = new Clock();
    clock.pass(60_000);
    expect(clock.takeDue()).toBe(15);
    expect(clock.takeDue()).toBe(0);
  });
});
