/** The page's own claims. momentum.test.ts has the controller's published values. */
import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const demo = (lab, scenario) => players({ lab, inputs: getLab(lab).demo, ...scenario });
const airborne = (path) => path.filter(({ grounded }) => !grounded).length;

/** A 45° slope that climbs to the right. */
const rows = [...Array(12).keys()].map((row) => '/'.padStart(12 - row, '.').padEnd(12, '#'));
const onSlope = (player) => ({
  lab: 'slopes',
  level: { rows },
  player: { x: 96, y: 67, groundAngle: 45, ...player },
});

test('the first hill takes a runner past top speed, and the next takes it back', async () => {
  const speeds = (await demo('slopes')).map(({ groundSpeed }) => groundSpeed);
  const fast = speeds.findIndex((speed) => speed > 6);
  expect(fast).toBeGreaterThan(0);
  expect(Math.min(...speeds.slice(fast))).toBeLessThan(6);
});

describe('the height figure', () => {
  async function read(...pointers) {
    const inputs = pointers.map((pointer) => ({ ticks: 1, pointer }));
    const { frames, fault } = await run({ lab: 'slopes-heights', inputs });
    expect(fault).toBeUndefined();
    return frames.map(({ trace }) =>
      Object.fromEntries(trace.watches.map(({ name, value }) => [name, value])),
    );
  }

  test("gives the distance to the top of the column, and the tile's one angle", async () => {
    const seen = await read([50, 40], [55, 40], [60, 40]);
    expect(seen.map(({ column }) => column)).toEqual([2, 7, 12]);
    for (const { height, distance } of seen) expect((40 + distance + height) % 16).toBe(0);
    expect(new Set(seen.map(({ angle }) => angle)).size).toBe(1);
  });

  test('ends its demo 7 px inside the ground', async () => {
    const [last] = await read(getLab('slopes-heights').demo.at(-1).pointer);
    expect(last.distance).toBe(-7);
  });

  test('gives a negative distance under the grass, and survives any pointer', async () => {
    const [under] = await read([8, 85], [8, 179], [-50, -50], [400, 400]);
    expect(under.distance).toBe(-5);
  });
});

describe('the slope factor', () => {
  test.each([
    [0, '0.000'],
    [10, '0.022'],
    [22, '0.047'],
    [45, '0.088'],
  ])('at %i° takes %s a tick', async (groundAngle, pull) => {
    const scenario = onSlope({ groundAngle, groundSpeed: 3 });
    const [after] = await players({ ...scenario, constants: { FRICTION: 0 }, inputs: [hold(1)] });
    expect((3 - after.groundSpeed).toFixed(3)).toBe(pull);
  });

  test('holds a standing start at 45° to a crawl', async () => {
    const path = await players({ ...onSlope(), inputs: [hold(90, 'right')] });
    expect(Math.max(...path.map(({ groundSpeed }) => groundSpeed))).toBe(0.5);
    expect(path.at(-1).x).toBeGreaterThan(96);
  });

  test('carries a coasting fox to the bottom of the valley, and no further', async () => {
    const path = await demo('slopes-speed');
    expect(path[69].groundSpeed).toBeGreaterThan(path[39].groundSpeed);
    expect(path.at(-1).groundSpeed).toBe(0);
    expect(path.at(-1).y).toBeGreaterThan(150);
    const without = await demo('slopes-speed', { constants: { SLOPE_FACTOR: 0 } });
    expect(without.at(-1).groundSpeed).toBe(0);
    expect(without.at(-1).y).toBeLessThan(120);
  });
});

test('with no snap, the fox leaves the hill at 3.4, and half the demo is in the air', async () => {
  const path = await demo('slopes-bounce');
  expect(airborne(path) / path.length).toBeCloseTo(0.5, 1);
  expect(path[32]).toMatchObject({ grounded: false, groundSpeed: expect.closeTo(3.4, 1) });
});

test('a jump on the way uphill leaves faster than one on the flat', async () => {
  const [{ vy }] = await players({ ...onSlope({ groundSpeed: 5 }), inputs: [hold(1, 'jump')] });
  expect(vy).toBeLessThan(-6.5);
});
