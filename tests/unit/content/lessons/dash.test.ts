import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { arrowsBetween } from '../../../../src/program/outline.ts';
import { hold, players, run, updateWith } from '../../../support/sandbox.ts';

/** A field with no walls. */
const OPEN = { level: { rows: ['.'] }, player: { x: 0, y: 0 } };

const statesOf = (lab) => getLab(lab).program['states.ts'];
const starts = (path) =>
  path.filter(({ state }, at) => state === 'dash' && path[at - 1]?.state !== 'dash').length;

/** One dash from (0, 0). `ticks` counts those after the press, and is -1 if it never ends. */
async function dash({ pointer, ...scenario } = {}) {
  const inputs = [{ ...hold(1, 'dash'), pointer }, hold(330)];
  const path = await players({ lab: 'dash', ...OPEN, inputs, ...scenario });
  const ticks = path.findIndex(({ state }) => state === 'move');
  return { path, ticks, end: path.at(ticks) };
}

describe('the finished dash', () => {
  test('covers 63 px in 21 ticks, since 2e-15 is left after 20', async () => {
    const { path, ticks, end } = await dash();
    expect(ticks).toBe(21);
    expect(path[20].speed.toExponential(0)).toBe('2e-15');
    expect(end.x).toBeCloseTo(63);
    expect(end).toMatchObject({ y: 0, speed: 0, vx: 0, vy: 0 });
  });

  test.each([
    [3, 4],
    [-300, 400],
    [-40, -30],
    [0, -10],
  ])('goes 63 px toward a pointer at (%i, %i)', async (x, y) => {
    const { end } = await dash({ pointer: [x, y] });
    expect(end.x).toBeCloseTo((63 * x) / Math.hypot(x, y));
    expect(end.y).toBeCloseTo((63 * y) / Math.hypot(x, y));
  });

  test.each([
    ['no pointer', undefined],
    ['the pointer on its feet', [0, 0]],
  ])('goes straight on with %s', async (_, pointer) => {
    const { end } = await dash({ pointer, player: { x: 0, y: 0, direction: 180 } });
    expect(end.x).toBeCloseTo(-63);
  });

  test('ignores the keys and the pointer until it ends', async () => {
    const inputs = [hold(1, 'dash'), { ...hold(22, 'up'), pointer: [0, 99] }];
    const { path, end } = await dash({ inputs });
    expect(end.y).toBe(0);
    expect(path.at(-1).y).toBeLessThan(0);
  });

  test('happens once for a held button, but repeats if move reads `held`', async () => {
    const inputs = [hold(60, 'dash')];
    const files = { 'states.ts': statesOf('dash').replace('pressed', 'held') };
    expect(starts((await dash({ inputs })).path)).toBe(1);
    expect(starts((await dash({ inputs, files })).path)).toBe(3);
  });

  test('forgets a press one tick before the end', async () => {
    const inputs = [hold(1, 'dash'), hold(19), hold(10, 'dash')];
    expect(starts((await dash({ inputs })).path)).toBe(1);
  });

  test('is stopped by a wall, but still lasts 21 ticks', async () => {
    const { ticks, end } = await dash({ level: { rows: ['.#'] }, player: { x: 5, y: 12 } });
    expect({ ticks, x: end.x }).toEqual({ ticks: 21, x: 11 });
  });

  test('over and over is faster than walking', async () => {
    const again = [hold(1, 'dash'), hold(21)];
    const dashed = await dash({ inputs: [...again, ...again] });
    const walked = await dash({ inputs: [hold(44, 'right')] });
    expect(dashed.path.at(-1).x).toBeGreaterThan(1.5 * walked.path.at(-1).x);
  });

  test('walks on tick 20 of the demo, and dashes on tick 40', async () => {
    const path = await players({ lab: 'dash', inputs: getLab('dash').demo });
    expect([path[19].state, path[39].state]).toEqual(['move', 'dash']);
  });

  test('shows an arrow each way in the diagram', async () => {
    const { frames } = await run({ lab: 'dash', inputs: [hold(1)] });
    expect(arrowsBetween(frames[0].trace.machine, getLab('dash').outline.tables)).toEqual({
      move: ['dash'],
      dash: ['move'],
    });
  });
});

test('the aiming figure gives a velocity of 6, near or far', async () => {
  const inputs = [
    { ticks: 1, pointer: [0, -5] },
    { ticks: 1, pointer: [0, -80] },
  ];
  const path = await players({ lab: 'dash-aim', ...OPEN, inputs });
  expect(path).toMatchObject(Array(2).fill({ direction: 90, vx: 0, vy: -6 }));
});

describe('subtracting until the speed is 0', () => {
  const lab = 'dash-zero';

  test("the demo has the drawing's speeds, and ends stuck against the wall behind", async () => {
    const path = await players({ lab, inputs: [...getLab(lab).demo, hold(10, 'right')] });
    const speedOn = (tick) => path[tick - 1].speed;
    expect([50, 68, 69].map((tick) => speedOn(tick).toFixed(1))).toEqual(['6.0', '0.6', '0.3']);
    expect(speedOn(70).toFixed(16)).toBe('0.0000000000000021');
    expect(speedOn(71)).toBeCloseTo(-0.3);
    expect(path.at(-11)).toMatchObject({ state: 'dash', x: 21 });
    expect(path.at(-1)).toMatchObject({ state: 'dash', x: 21 });
  });

  test.each([
    [0.25, 24],
    [0.5, 12],
    [0.3, -1],
    [0.6, -1],
    [0.7, -1],
  ])('with friction %f, ends after %i ticks (-1 is never)', async (DASH_FRICTION, ticks) => {
    expect((await dash({ lab, constants: { DASH_FRICTION } })).ticks).toBe(ticks);
  });

  test('<= 0 ends the dash, but going backwards', async () => {
    const files = { 'states.ts': statesOf(lab).replace('=== 0', '<= 0') };
    const { ticks, end } = await dash({ lab, files });
    expect(ticks).toBe(21);
    expect(end.speed).toBeCloseTo(-0.3);
  });

  test("approach gives the table's results", async () => {
    const files = updateWith(
      'player.results = [6, 0.1, -2].map((value) => approach(value, 0, 0.3));',
      "import { approach } from 'framestep';",
    );
    const [{ results }] = await players({ lab, files, inputs: [hold(1)] });
    expect(results).toEqual([5.7, 0, -1.7]);
  });
});

test.each([
  [6, 0.3, '63 px in 21 ticks'],
  [12, 0.3, '246 px in 40 ticks'],
  [12, 1.25, '64 px in 10 ticks'],
  [3.5, 0.1, '63 px in 35 ticks'],
])('the distance figure measures speed %f and friction %f as %s', async (speed, friction, text) => {
  const lab = 'dash-distance';
  const constants = { DASH_SPEED: speed, DASH_FRICTION: friction };
  const { frames } = await run({ lab, constants, inputs: getLab(lab).demo });
  expect(frames.at(-1).trace.shapes.at(-1).text).toBe(text);
});
