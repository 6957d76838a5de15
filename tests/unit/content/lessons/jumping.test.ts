import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import { hold, players } from '../../../support/sandbox.ts';

const FLAT = { level: { rows: ['#'.repeat(80)], left: -40 }, player: { x: -0.5, y: 0 } };
const HELD = [hold(70, 'jump')];
const TAP = [hold(1, 'jump'), hold(69)];

const flat = (inputs, more = {}) => players({ lab: 'jumping', ...FLAT, inputs, ...more });
const demo = (lab, more) => players({ lab, inputs: getLab(lab).demo, ...more });
const topOf = (path) => Math.min(...path.map(({ y }) => y));
const rise = async (inputs, constants) => -topOf(await flat(inputs, { constants }));
const jumps = (path) => path.filter(({ vy }, at) => vy < 0 && !(path[at - 1]?.vy < 0)).length;

describe('the finished jump', () => {
  test.each([
    ['Snappy', 900, 58.75],
    ['Floaty', 200, 93.75],
  ])('%s rises 113.75 px held, and less for a tap', async (_, stop, tap) => {
    const constants = { GRAVITY: 900 / 3600, JUMP_SPEED: 460 / 60, STOP_JUMP_FORCE: stop / 3600 };
    expect(await rise(HELD, constants)).toBeCloseTo(113.75, 6);
    expect(await rise(TAP, constants)).toBeCloseTo(tap, 6);
  });

  test('is Snappy as it stands, and pressing again does not undo letting go', async () => {
    expect(await rise([hold(1, 'jump'), hold(1), hold(40, 'jump')])).toBeCloseTo(58.75);
  });

  test.each([
    [3.83, 0.25, 28],
    [6, 0.1875, 93],
    [12, 0.375, 186],
  ])(
    'with a speed of %f and a gravity of %f rises about %i px',
    async (JUMP_SPEED, GRAVITY, px) => {
      expect(Math.abs((await rise(HELD, { JUMP_SPEED, GRAVITY })) - px)).toBeLessThan(1);
    },
  );

  test("reaches the formula's height with half of gravity added", async () => {
    expect(await rise(HELD, { JUMP_SPEED: 8.125 })).toBeCloseTo(128);
  });

  test('happens once for a held button', async () => {
    expect(jumps(await flat([hold(140, 'jump')]))).toBe(1);
  });

  test.each([
    ['right', 1],
    ['left', -1],
  ])('steers %s at one rate on the ground and another in the air', async (way, sign) => {
    const path = await flat([hold(9, way), hold(1, 'jump', way), hold(9, 'jump', way), hold(9)]);
    expect(path[8].vx).toBeCloseTo(sign * 2);
    expect(path[18].vx - path[9].vx).toBeCloseTo(sign * 0.5);
    expect(path[27].vx).toBeCloseTo(path[9].vx);
  });

  test('cannot be steered with no air control', async () => {
    const constants = { AIR_ACCELERATION: 0, AIR_DECELERATION: 0 };
    const path = await flat([hold(20, 'right'), hold(1, 'jump', 'right'), hold(30, 'left')], {
      constants,
    });
    expect(path.at(-1).vx).toBe(4);
  });

  test('keeps the speed of the platform that it left, and lands on it again', async () => {
    const player = { x: 440, y: 176 };
    const path = await players({ lab: 'jumping', player, inputs: [hold(2), ...HELD] });
    expect(path.at(-1)).toMatchObject({ x: 440 + 72, y: 176, grounded: true });
  });

  test('has a demo that peaks on tick 137, and ends on the tower', async () => {
    const path = await demo('jumping');
    expect(path[136].y).toBe(topOf(path));
    expect(path.at(-1)).toMatchObject({ y: 224, grounded: true });
  });

  test('has a demo that misses the low block with no air deceleration', async () => {
    const withRate = (AIR_DECELERATION) => demo('jumping', { constants: { AIR_DECELERATION } });
    expect((await withRate(0))[108]).toMatchObject({ vx: 4, grounded: false });
    expect((await withRate(0.0556))[102]).toMatchObject({ y: 288, grounded: true });
  });
});

test('a tap leaves the ground as fast as a held jump', async () => {
  const path = await demo('jumping-designer');
  expect([path[10].vy, path[151].vy]).toEqual([0.25 - 460 / 60, 0.25 - 460 / 60]);
});

test('moving first rises 132 px onto the wall, and adding gravity first rises 124 px', async () => {
  const before = await demo('jumping-order');
  const after = await demo('jumping-order', { files: getFix('jumping-order').fixed });
  expect(before[20]).toMatchObject({ y: 184, vy: -7.75 });
  expect([192 - topOf(before), before.at(-1).y]).toEqual([132, 64]);
  expect([192 - topOf(after), after.at(-1).y]).toEqual([124, 192]);
});

test('reading `held` starts another jump on the tick after a landing', async () => {
  const path = await demo('jumping-pogo');
  expect([path[59].grounded, path[60].vy, jumps(path)]).toEqual([true, -4.75, 5]);
});
