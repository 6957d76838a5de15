import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { hold, run } from '../../../support/sandbox.ts';

/** A floor at y = 128, with a wall at each end and room for the camera above and below. */
const hall = (columns, left) => ({
  left,
  rows: [...Array(8).fill(`#${'.'.repeat(columns - 2)}#`), ...Array(8).fill('#'.repeat(columns))],
});
const OPEN = { level: hall(200, -100), player: { x: 0, y: 128 } };

async function film(scenario) {
  const { frames, fault } = await run({ lab: 'camera', ...scenario });
  expect(fault).toBeUndefined();
  return frames;
}
const screenX = ({ player, camera }) => Math.round(player.x) - Math.round(camera.left);
const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);
const steps = (values) => values.slice(1).map((value, index) => value - values[index]);

describe('the finished camera', () => {
  test('ignores a tiny step and a jump', async () => {
    const inputs = [hold(4, 'right'), hold(20), hold(1, 'jump'), hold(45)];
    const frames = await film({ ...OPEN, inputs });
    expect(frames.at(-1).player.x).toBeGreaterThan(1);
    expect(Math.min(...frames.map(({ player }) => player.y))).toBeLessThan(96);
    for (const { camera } of frames) expect(camera).toMatchObject({ left: -160, top: 6 });
  });

  test.each([
    [{ DEAD_ZONE_X: 0, LOOK_TICKS: 0 }, 160],
    [{ LOOK_TICKS: 0 }, 144],
    [{}, 216],
  ])('with %j shows %i px ahead, either way', async (constants, ahead) => {
    const end = async (way) => (await film({ ...OPEN, constants, inputs: [hold(70, way)] })).at(-1);
    expect(320 - screenX(await end('right'))).toBe(ahead);
    expect(screenX(await end('left'))).toBe(ahead);
  });

  test.each([0.7, 1.3, 2.45, 15.9])('does not jitter at %f px a tick', async (speed) => {
    for (const way of ['left', 'right']) {
      const constants = { TOP_SPEED: speed, ACCELERATION: 0.5 };
      const player = { x: -0.37, y: 128 };
      const frames = await film({ ...OPEN, player, constants, inputs: [hold(95, way)] });
      expect(distinct(frames.slice(55).map(screenX))).toHaveLength(1);
    }
  });

  test.each([
    ['left', -480],
    ['right', -160],
  ])('stops at the %s end of the level', async (way, edge) => {
    const player = { x: -160, y: 128 };
    const frames = await film({ level: hall(40, -30), player, inputs: [hold(130, way)] });
    expect(frames.at(-1).camera.left).toBe(edge);
    expect(frames.every(({ camera }) => camera.left >= -480 && camera.left <= -160)).toBe(true);
  });

  test('follows a fall, down to the bottom of the level', async () => {
    const level = { rows: [...Array(30).fill('.'.repeat(30)), '#'.repeat(30)] };
    const frames = await film({ level, player: { x: 200, y: 30 }, inputs: [hold(80)] });
    expect(frames.every(({ player, camera }) => player.y < camera.top + 180)).toBe(true);
    expect(frames.at(-1).camera.top).toBe(31 * 16 - 180);
  });

  test('centres a level that is smaller than the screen', async () => {
    const level = { rows: ['....', '....', '####'], left: -2 };
    const frames = await film({ level, player: { x: 0, y: 32 }, inputs: [hold(10, 'right')] });
    expect(frames.at(-1).camera).toMatchObject({ left: -160, top: -66 });
  });

  test('drifts back, and does not jump, when a wall stops the player', async () => {
    const level = hall(200, -100);
    level.rows[7] = `${'.'.repeat(115)}#`;
    const frames = await film({ ...OPEN, level, inputs: [hold(150, 'right')] });
    expect(Math.min(...steps(frames.map(({ camera }) => camera.left)))).toBe(-2);
  });
});

test('the window shows the outside of the level until it has bounds', async () => {
  const leftmost = async (USE_BOUNDS) => {
    const lab = 'camera-window';
    const frames = await film({ lab, constants: { USE_BOUNDS }, inputs: getLab(lab).demo });
    return Math.min(...frames.map(({ trace }) => trace.watches[0].value));
  };
  expect(await leftmost(0)).toBeLessThan(-20);
  expect(await leftmost(1)).toBe(0);
});

test('on tick 70 the bounds hold the window at 128', async () => {
  const lab = 'camera-window';
  const frames = await film({ lab, constants: { USE_BOUNDS: 1 }, inputs: getLab(lab).demo });
  expect(frames[69].trace.watches[0].value).toBe(128);
});

test('a smooth camera stays 27 px behind a run, and arrives after it', async () => {
  const lab = 'camera-smooth';
  const frames = await film({ lab, inputs: getLab(lab).demo });
  const behind = frames.map(({ trace }) => trace.watches[0].value);
  expect([behind[89], behind[109], behind.at(-1)]).toEqual([27, 27, 0]);
});

test.each([
  [{ DEAD_ZONE_X: 32, LOOK_TICKS: 0 }, 192],
  [{ DEAD_ZONE_X: 16, LOOK_TICKS: 24 }, 104],
])('on tick 120 a dead zone with %j has the fox at %i', async (constants, x) => {
  const lab = 'camera';
  expect(screenX((await film({ lab, constants, inputs: getLab(lab).demo }))[119])).toBe(x);
});

describe('the shaking camera', () => {
  const lab = 'camera-jitter';
  const source = getLab(lab).program['camera.ts'];
  const walk = (line = 'const x = player.x + lead;', constants = {}) => {
    const files = { 'camera.ts': source.replace('const x = player.x + lead;', line) };
    return film({ lab, files, constants, inputs: [hold(120, 'right')] });
  };
  const shakes = (frames) => steps(frames.map(screenX)).filter(Boolean).length;

  test('is 60 px and then 61 px from the fox, and shakes on most ticks', async () => {
    const frames = await walk();
    const [first, second] = frames.map(({ player, camera }) => [camera.left, player.x]);
    expect([...first, ...second].map((px) => px.toFixed(1)).join()).toBe('40.8,101.3,42.1,102.6');
    expect(frames.slice(0, 2).map(screenX)).toEqual([60, 61]);
    expect(shakes(frames)).toBeGreaterThan(60);
  });

  test('is not fixed by rounding the sum', async () => {
    expect(shakes(await walk('const x = Math.round(player.x + lead);'))).toBeGreaterThan(60);
  });

  test('hides when the lead is a whole number', async () => {
    expect(shakes(await walk(undefined, { LOOK_TICKS: 10 }))).toBeLessThan(5);
  });
});
