/** The page's own claims. momentum.test.ts has the controller's published values. */
import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const ROUND = ['floor', 'right wall', 'ceiling', 'left wall', 'floor'];

const demo = (lab, scenario) => players({ lab, inputs: getLab(lab).demo, ...scenario });
const modesOf = (path) =>
  path
    .map(({ grounded, mode }) => (grounded ? mode : 'air'))
    .filter((mode, at, all) => mode !== all[at - 1]);

describe('with a ROLL_FRICTION of 0.08', () => {
  const lab = 'loops-and-rolling';

  test('the fox falls from the ceiling', async () => {
    const path = await demo(lab, { constants: { ROLL_FRICTION: 0.08 } });
    expect(modesOf(path).slice(0, 4)).toEqual(['floor', 'right wall', 'ceiling', 'air']);
  });

  test('and no slipping, it comes to rest on the ceiling', async () => {
    const path = await demo(lab, { constants: { ROLL_FRICTION: 0.08, SLIP_SPEED: 0 } });
    expect(path.at(-1)).toMatchObject({ mode: 'ceiling', groundSpeed: 0, rolling: false });
  });
});

test('the modes figure goes through all four, with every sensor and both feet down', async () => {
  const lab = 'loops-and-rolling-modes';
  const { frames } = await run({ lab, inputs: getLab(lab).demo });
  expect(modesOf(frames.map(({ player }) => player))).toEqual(ROUND);
  expect([30, 40].map((tick) => frames[tick - 1].player.groundAngle)).toEqual([26, 48]);
  for (const { trace } of frames) {
    // E and F each look twice.
    expect(trace.queries).toHaveLength(8);
    expect(trace.queries.slice(0, 2).some(({ solid }) => solid)).toBe(true);
  }
});

describe('a fox that stays on the front layer', () => {
  const lab = 'loops-and-rolling-layers';

  test('drops off the far wall, and is left inside', async () => {
    const path = await demo(lab);
    expect(modesOf(path).slice(0, 5)).toEqual([...ROUND.slice(0, 4), 'air']);
    expect(path[56]).toMatchObject({ grounded: false, groundSpeed: expect.closeTo(9, 0) });
    expect(Math.max(...path.map(({ x }) => x))).toBeLessThan(432);
  });
});

describe('a ball in the valley', () => {
  const lab = 'loops-and-rolling-valley';
  const FAR_RIM = 448;

  test('goes in at 3 and comes out at about 4', async () => {
    const out = (await demo(lab)).find(({ x }) => x > FAR_RIM);
    expect(out.groundSpeed).toBeCloseTo(4, 0);
  });

  test('does not get out when the pulls match', async () => {
    const constants = { SLOPE_FACTOR_ROLL_DOWN: 0.08 };
    const path = await demo(lab, { constants, inputs: [hold(220, 'down')] });
    expect(Math.max(...path.map(({ x }) => x))).toBeLessThan(FAR_RIM - 64);
  });
});

test('quick taps launch a spin dash faster than slow ones', async () => {
  async function launch(gap) {
    const tap = [hold(1, 'down', 'jump'), hold(gap, 'down')];
    const inputs = [...tap, ...tap, ...tap, hold(1)];
    return (await players({ lab: 'loops-and-rolling', inputs })).at(-1).groundSpeed;
  }
  expect(await launch(3)).toBeGreaterThan(await launch(20));
});
