import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const FINISHED = 'acceleration';
const RULES = 'acceleration-rules';
const OVERSHOOT = 'acceleration-overshoot';
const BOOST = 'acceleration-shove';

const speeds = async (scenario) => (await players(scenario)).map(({ vx }) => +vx.toFixed(6) + 0);
const demoOf = (lab, constants = {}) => ({ lab, constants, inputs: getLab(lab).demo });

/** The ticks and the distance that it takes to reach a speed. */
async function reach(speed, scenario) {
  const path = await players(scenario);
  const index = path.findIndex(({ vx }) => vx === speed);
  return { ticks: index + 1, px: Math.abs(path[index].x) };
}

/** What a lab writes over the fox, without repeats. */
async function labels(scenario) {
  const { frames } = await run(scenario);
  const texts = frames.flatMap(({ trace }) => trace.shapes.map(({ text }) => text));
  return texts.filter((text, at) => text !== texts[at - 1]);
}

describe.each([
  { forward: 'right', back: 'left', sign: 1 },
  { forward: 'left', back: 'right', sign: -1 },
])('running $forward', ({ forward, back, sign }) => {
  const from = (speed, ...inputs) => ({ lab: FINISHED, player: { vx: speed * sign }, inputs });

  test('reaches 6 after 128 ticks and 387 px, and goes no faster', async () => {
    const scenario = from(0, hold(140, forward));
    expect(await reach(6 * sign, scenario)).toEqual({ ticks: 128, px: 387 });
    expect((await speeds(scenario)).at(-1)).toBe(6 * sign);
  });

  test('coasts to a stop in 128 ticks and 381 px', async () => {
    expect(await reach(0, from(6, hold(140)))).toEqual({ ticks: 128, px: 381 });
  });

  test('brakes in 12 ticks and 33 px, and then accelerates the other way', async () => {
    const scenario = from(6, hold(13, back));
    expect(await reach(0, scenario)).toEqual({ ticks: 12, px: 33 });
    expect((await speeds(scenario)).at(-1)).toBe(-0.046875 * sign);
  });

  test('keeps its sub-pixels: 0.046875 for 64 ticks is 3 px', async () => {
    const path = await players({ ...from(0.046875, hold(64)), constants: { FRICTION: 0 } });
    expect(path.at(-1).x).toBe(3 * sign);
  });

  test('no rule overshoots', async () => {
    expect(await speeds(from(0.01, hold(3)))).toEqual([0, 0, 0]);
    expect(await speeds(from(0.01, hold(1, back)))).toEqual([0]);
    expect(await speeds(from(5.99, hold(1, forward)))).toEqual([6 * sign]);
  });

  test('keeps a speed above the top speed, but not above the limit', async () => {
    expect((await speeds(from(10, hold(20, forward)))).at(-1)).toBe(10 * sign);
    expect(await speeds(from(20, hold(1, forward)))).toEqual([16 * sign]);
  });

  test('without the Math.abs check, a faster fox is dragged back to its top speed', async () => {
    const source = getLab(FINISHED).program['accelerate.ts'];
    const files = { 'accelerate.ts': source.replace('Math.abs(player.vx) < TOP_SPEED', 'true') };
    expect((await speeds({ ...from(7, hold(30, forward)), files })).at(-1)).toBe(6 * sign);
  });

  describe('with the obvious friction', () => {
    const letGo = (changes) => ({
      lab: OVERSHOOT,
      player: { x: 80, vx: 2 * sign },
      inputs: [hold(60)],
      ...changes,
    });

    test('the speed jumps over zero and never lands on it', async () => {
      const all = await speeds(letGo());
      const expected = [1.7, 1.4, 1.1, 0.8, 0.5, 0.2, -0.1, 0.2, -0.1];
      expect(all.slice(0, 9)).toEqual(expected.map((speed) => speed * sign));
      expect(all).not.toContain(0);
    });

    test('the fox keeps running and creeps, without its picture flipping', async () => {
      const path = (await players(letGo())).slice(-21);
      expect(path).toMatchObject(Array(21).fill({ animation: 'run', flipped: path[0].flipped }));
      expect(path[20].x - path[0].x).toBeCloseTo(sign);
    });

    test('a friction of 0.25 hides the bug', async () => {
      const all = await speeds(letGo({ constants: { FRICTION: 0.25 } }));
      expect(all.slice(6)).toEqual([0.25 * sign, ...Array(53).fill(0)]);
    });

    test('its one limit removes a boost before the fox moves', async () => {
      const [{ x }] = await players(letGo({ player: { x: 80, vx: 6 * sign } }));
      expect(x).toBe(80 + 2 * sign);
    });
  });
});

describe('the opening lab', () => {
  test('matches the table of the first ticks', async () => {
    const path = await players(demoOf(RULES));
    const columns = [1, 2, 3, 4, 32].map((tick) => path[tick - 1]);
    expect(columns.map(({ vx }) => vx)).toEqual([0.125, 0.25, 0.375, 0.5, 4]);
    expect(columns.map(({ x }) => x)).toEqual([0.125, 0.375, 0.75, 1.25, 66]);
  });

  test('names each rule as it runs', async () => {
    const climb = ['right held: ACCELERATION', 'right held: steady speed'];
    const rest = 'no key: at rest';
    const expected = [...climb, 'no key: FRICTION', rest, ...climb, 'left held: BRAKING', rest];
    expect(await labels(demoOf(RULES))).toEqual(expected);
  });

  test('more friction shortens the glide from 64 ticks to 16, and changes nothing else', async () => {
    const before = await speeds(demoOf(RULES));
    const after = await speeds(demoOf(RULES, { FRICTION: 0.25 }));
    expect([before, after].map((all) => all.indexOf(0) + 1 - 60)).toEqual([64, 16]);
    expect(after.toSpliced(60, 64)).toEqual(before.toSpliced(60, 64));
  });
});

describe('the boost lab', () => {
  test('levels off at 4, then 8, then 10', async () => {
    const all = await speeds(demoOf(BOOST));
    expect([all[69], all[119], all[169]]).toEqual([4, 8, 10]);
    expect(await labels(demoOf(BOOST))).toEqual(['Boosted to 8', 'Boosted to 12, cut to 10']);
  });

  test('a limit of 4 removes both steps', async () => {
    expect(Math.max(...(await speeds(demoOf(BOOST, { SPEED_LIMIT: 4 }))))).toBe(4);
  });
});

test('an acceleration of 3 ÷ 12 reaches 3 in 12 ticks', async () => {
  const constants = { TOP_SPEED: 3, ACCELERATION: 0.25 };
  expect((await reach(3, { lab: FINISHED, constants, inputs: [hold(20, 'right')] })).ticks).toBe(
    12,
  );
});

test('friction acts in the air too', async () => {
  const path = await players({ lab: FINISHED, player: { vx: 6 }, inputs: [hold(16, 'jump')] });
  expect(path.at(-1)).toMatchObject({ grounded: false, vx: 5.25 });
});
