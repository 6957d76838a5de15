import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import page from '../../../../src/content/docs/lessons/jumping.mdx?raw';
import { hold, players } from '../../../support/sandbox.ts';

/** The line that the page tells the reader to type. */
const [, PRESSED] = /```ts\n(.*)\n```/.exec(page);

const FLAT = { level: { rows: ['#'.repeat(80)], left: -40 }, player: { x: -0.5, y: 0 } };
const HELD = [hold(70, 'jump')];
const TAP = [hold(1, 'jump'), hold(69)];

const flat = (inputs, more = {}) => players({ lab: 'jumping', ...FLAT, inputs, ...more });
const demo = (lab, files) => players({ lab, inputs: getLab(lab).demo, files });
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

  test('goes about four times as high at twice the speed', async () => {
    expect((await rise(HELD, { JUMP_SPEED: 920 / 60 })) / 113.75).toBeCloseTo(4, 0.5);
  });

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

  test('has a demo that ends on the tower', async () => {
    expect((await demo('jumping')).at(-1)).toMatchObject({ y: 224, grounded: true });
  });
});

test('moving first rises 132 px and clears the wall, and pulling first rises 124 px', async () => {
  const source = getLab('jumping-order').program['update.ts'];
  const mended = source.replace(/( {2}collide\(.*\n)( {2}fall\(.*\n)/, '$2$1');
  const [before, after] = [
    await demo('jumping-order'),
    await demo('jumping-order', { 'update.ts': mended }),
  ];
  expect([192 - topOf(before), before.at(-1).y]).toEqual([132, 64]);
  expect([192 - topOf(after), after.at(-1).y]).toEqual([124, 192]);
});

test('reading `held` repeats the jump, and the mend stops it', async () => {
  const source = getLab('jumping-pogo').program['update.ts'];
  const mended = source.replace(/if \(player.grounded.*/, PRESSED);
  expect(jumps(await demo('jumping-pogo'))).toBe(5);
  expect(jumps(await demo('jumping-pogo', { 'update.ts': mended }))).toBe(1);
});
