import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import { TRACE_LIMITS } from '../../../../src/engine/trace.ts';
import { buried, randomPlay, spread } from '../../../support/random-play.ts';
import { hold, players, run, updateWith } from '../../../support/sandbox.ts';

const lab = 'game-feel';
const FLOOR = { rows: ['#'.repeat(120)], left: -60, top: 0 };

/** One runner's rules on their own, from (0, 0) on a floor. */
function alone(name, inputs, player = {}, more = {}) {
  const files = updateWith(
    `${name}(player, input, world.level);`,
    `import { ${name} } from './${name}';`,
  );
  return players({ lab, files, level: FLOOR, player: { x: 0, y: 0, ...player }, inputs, ...more });
}
const height = (path) => -Math.min(...path.map(({ y }) => y));
const ticksTo = (path, reached) => path.findIndex(reached) + 1;

test.each([
  ['sonic', 70, 0, 99.84375],
  ['sonic', 1, 0, 38.59375],
  ['mario', 70, 0, 66],
  ['mario', 70, 2.5, 82.5],
  ['celeste', 70, 0, 28.5],
])('%s, holding jump for %i ticks at speed %f, rises %f px', async (name, ticks, vx, rise) => {
  expect(height(await alone(name, [hold(ticks, 'jump'), hold(40)], { vx }))).toBeCloseTo(rise, 9);
});

test("Celeste's jump is 26.75 px if the sustain lasts 11 ticks", async () => {
  const source = getLab(lab).program['celeste.ts'].replace('sustainTicks: 12', 'sustainTicks: 11');
  const scenario = { lab, files: { 'celeste.ts': source }, inputs: [hold(30, 'jump')] };
  const { frames } = await run(scenario);
  expect(192 + height(frames.map(({ actors }) => actors[2]))).toBeCloseTo(26.75, 9);
});

test('the race itself gives those heights, in a level of its own', async () => {
  const { frames } = await run({
    lab,
    level: FLOOR,
    player: { x: -7.5, y: 0 },
    inputs: [hold(40, 'jump')],
  });
  const heights = [0, 1, 2].map((at) => height(frames.map(({ actors }) => actors[at])));
  expect(heights.map((rise) => rise.toFixed(5))).toEqual(['99.84375', '66.00000', '28.50000']);
});

describe.each([
  ['right', 1],
  ['left', -1],
])('running %s', (key, sign) => {
  test.each([
    ['sonic', 6, 128, 381, 22],
    ['mario', 2.5, 45, 69, 26],
    ['celeste', 1.5, 6, 3, 42],
  ])("%s has the page's figures", async (name, top, ticks, glide, halfSecond) => {
    const path = await alone(name, [hold(130, key), hold(130)]);
    expect(ticksTo(path, ({ vx }) => vx === top * sign)).toBe(ticks);
    expect(Math.round((path.at(-1).x - path[129].x) * sign)).toBe(glide);
    expect(Math.round(path[29].x * sign)).toBe(halfSecond);
  });

  test('Sonic brakes through zero to 0.5, and has air drag late in the rise', async () => {
    expect((await alone('sonic', [hold(1, key)], { vx: -0.2 * sign }))[0].vx).toBe(0.5 * sign);
    const air = { y: -50, vx: 6 * sign, grounded: false };
    expect((await alone('sonic', [hold(1)], { ...air, vy: -3 }))[0].vx).toBe(5.8125 * sign);
    expect((await alone('sonic', [hold(1)], { ...air, vy: 1 }))[0].vx).toBe(6 * sign);
  });

  test('Mario walks at 1.5 without the run button', async () => {
    const path = await alone('mario', [hold(60, key)], {}, { constants: { RUN_BUTTON: false } });
    expect(path.at(-1).vx).toBe(1.5 * sign);
  });
});

test("Sonic's fox takes the lead after about a second", async () => {
  const { frames } = await run({ lab, inputs: [hold(90, 'right')] });
  const leads = ({ actors: [sonic, mario, celeste] }) => sonic.x > Math.max(mario.x, celeste.x);
  expect(ticksTo(frames, leads)).toBeGreaterThan(55);
  expect(ticksTo(frames, leads)).toBeLessThan(80);
});

describe.each([
  ['right', 1],
  ['left', -1],
])('with a wall on the %s', (key, sign) => {
  const level = { rows: Array(40).fill('#'), left: sign > 0 ? 0 : -1, top: -20 };
  const beside = (gap) => ({ x: -(6 + gap) * sign, grounded: false });
  const kick = (gap, constants) =>
    alone('yours', [hold(70, key, 'jump')], beside(gap), { level, constants });
  const back = (path) => path.find(({ x }) => x === -6 * sign);

  test('a wall jump reaches 3 px and no further', async () => {
    expect((await kick(2.9))[0]).toMatchObject({ vx: -2.5 * sign, vy: -5 });
    expect((await kick(3.1))[0].vy).toBeGreaterThan(0);
  });

  test('it comes back lower with the lock, and higher without', async () => {
    expect(back(await kick(0)).y).toBeGreaterThan(0);
    expect(back(await kick(0, { LOCK_TICKS: 0 })).y).toBeLessThan(-16);
  });
});

test('Mario rises for 32 ticks and falls in about 20', async () => {
  const path = await alone('mario', [hold(70, 'jump')]);
  expect(ticksTo(path, ({ vy }) => vy >= 0)).toBe(32);
  expect(ticksTo(path, ({ grounded }) => grounded) - 32).toBe(21);
});

test('the demo climbs a single wall, until the wall jump has a lock', async () => {
  const id = `${lab}-wall`;
  const demo = (files) => players({ lab: id, inputs: getLab(id).demo, files });
  const path = await demo();
  expect(path[142].x - path[112].x).toBeLessThan(3);
  expect(path[142].y).toBeLessThan(path[112].y - 16);
  expect(path.at(-1)).toMatchObject({ y: 64, grounded: true });
  expect((await demo(getFix(id).fixed)).at(-1).y).toBe(176);
});

describe('the air dash', () => {
  const high = { y: -300, grounded: false };
  const dashes = (path) => path.filter(({ state }) => state === 'dash').length;

  test.each([
    [[], 54, 0],
    [['left'], -54, 0],
    [['up'], 0, -54],
    [['down', 'right'], 54 * Math.SQRT1_2, 54 * Math.SQRT1_2],
  ])('with %j goes 54 px in 9 ticks', async (keys, x, y) => {
    const path = await alone('yours', [hold(12, 'dash', ...keys)], high);
    expect(dashes(path)).toBe(9);
    expect(path[8].x).toBeCloseTo(x);
    expect(path[8].y).toBeCloseTo(y - 300);
  });

  test('keeps two thirds of its speed, and then slows to the running speed', async () => {
    const path = await alone('yours', [hold(16, 'dash', 'right')], high);
    expect([path[8].vx, path[9].vx, path[15].vx]).toEqual([6, 4 - 0.175, 3]);
  });

  test('happens once in the air, and again after landing', async () => {
    const dash = [hold(1, 'dash'), hold(12)];
    expect(dashes(await alone('yours', [...dash, ...dash], high))).toBe(9);
    const inputs = [...dash, hold(70), hold(5, 'jump'), ...dash];
    expect(dashes(await alone('yours', inputs, high))).toBe(18);
  });

  test.each([
    ['game-feel-moves', 96],
    ['game-feel-wall', 64],
  ])('is needed to cross the gap in the demo of %s', async (id, y) => {
    const { demo } = getLab(id);
    const without = demo.map((span) => ({
      ...span,
      hold: span.hold?.filter((key) => key !== 'dash'),
    }));
    expect((await players({ lab: id, inputs: demo })).at(-1)).toMatchObject({
      y,
      grounded: true,
    });
    const fallen = await players({ lab: id, inputs: without });
    expect(fallen.some((fox) => fox.y === 208 && fox.x > 176)).toBe(true);
  });
});

test.each([1, 2])(
  'random play (seed %i) never buries or traps a fox, or overfills the graphs',
  async (seed) => {
    const { level, actions } = getLab(lab);
    const inputs = [...(await randomPlay(actions, seed, 24)), hold(60, 'left'), hold(90, 'right')];
    const { frames, fault } = await run({ lab, player: { x: seed === 1 ? 24.3 : 615.7 }, inputs });
    expect(fault).toBeUndefined();
    for (const at of [0, 1, 2, 3]) {
      const path = frames.map(({ actors, player }) => actors[at] ?? player);
      expect(path.filter((fox) => buried(level, fox))).toEqual([]);
      expect(spread(path.slice(-150))).toBeGreaterThan(32);
    }
    expect(Math.max(...frames.map(({ trace }) => trace.shapes.length))).toBeLessThan(
      TRACE_LIMITS.shapes,
    );
  },
  30_000,
);

test.each([1, 2, 3])(
  'random play (seed %i) round the chimney never buries or traps your fox',
  async (seed) => {
    const id = `${lab}-moves`;
    const { level, actions } = getLab(id);
    const inputs = [...(await randomPlay(actions, seed, 80)), hold(60, 'left'), hold(90, 'right')];
    const path = await players({ lab: id, inputs });
    expect(path.filter((fox) => buried(level, fox))).toEqual([]);
    expect(spread(path.slice(-150))).toBeGreaterThan(32);
  },
);
