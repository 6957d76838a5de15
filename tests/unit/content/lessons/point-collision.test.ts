import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const FINISHED = 'point-collision';
const STICKY = 'point-collision-sticky';
const JITTER = 'point-collision-jitter';

const page = readFileSync('src/content/docs/lessons/point-collision.mdx', 'utf8');
const [, OUCH] = page.match(/```ts\n(.*?)\n```/s);
const TWO_AXES = getFix(STICKY).fixed['collide.ts'].split('\n').slice(5, 7).join('\n');
const TWO_PIXELS = 'return isSolid(level, x, y) || isSolid(level, Math.ceil(x), y);';

/** A lab's file with lines `first` to `last` replaced, as a reader would. */
function typed(lab, file, code, first, last = first) {
  const lines = getLab(lab).program[file].split('\n');
  lines.splice(first - 1, last - first + 1, code);
  return { [file]: lines.join('\n') };
}

const tenths = (value) => Number(value.toFixed(1));
const end = async (scenario) => (await players(scenario)).at(-1);

/** Walks at a wall over 48 to 64, or over -32 to -16 when `shift` is -80. Gives each position. */
async function walk({ lab = FINISHED, way, from, speed, ticks = 1, shift = 0, files = {} }) {
  const axis = way === 'left' || way === 'right' ? 'x' : 'y';
  const cell = 3 + shift / 16;
  const path = await players({
    lab,
    files,
    level: axis === 'x' ? { rows: ['#'], left: cell } : { rows: ['#'], top: cell },
    player: { x: 8, y: 8, [axis]: from + shift },
    constants: { WALK_SPEED: speed },
    inputs: [hold(ticks, way)],
  });
  return path.map((player) => tenths(player[axis] - shift));
}

const DIRECTIONS = [0, -80].flatMap((shift) => [
  { way: 'right', shift, near: 46, edge: 47, beyond: 64 },
  { way: 'down', shift, near: 46, edge: 47, beyond: 64 },
  { way: 'left', shift, near: 65, edge: 64, beyond: 47 },
  { way: 'up', shift, near: 65, edge: 64, beyond: 47 },
]);

describe.each(DIRECTIONS)('going $way, shifted by $shift', ({ way, shift, near, edge, beyond }) => {
  test.each([FINISHED, JITTER])('%s snaps to the edge of its tile', async (lab) => {
    expect(await walk({ lab, way, shift, from: near, speed: 3 })).toEqual([edge]);
  });

  test('the finished point rests without jitter', async () => {
    const path = await walk({ way, shift, from: near, speed: 0.4, ticks: 12 });
    expect(path.slice(2)).toEqual(Array(10).fill(edge));
  });

  test('16 px a tick is stopped, and 17 tunnels', async () => {
    expect(await walk({ way, shift, from: edge, speed: 16 })).toEqual([edge]);
    expect(await walk({ way, shift, from: edge, speed: 17 })).toEqual([beyond]);
  });

  test('a full-tile step from between two tiles still reaches the wall', async () => {
    const from = edge + 15.5 * Math.sign(near - edge);
    expect(await walk({ way, shift, from, speed: 16 })).toEqual([edge]);
  });

  test('a single probe jitters only going right or down', async () => {
    const path = await walk({ lab: JITTER, way, shift, from: edge, speed: 0.4, ticks: 6 });
    expect(path).toEqual(edge === 47 ? [47.4, 47.8, 47, 47.4, 47.8, 47] : Array(6).fill(64));
  });

  test('asking about Math.ceil(x) leaves only the bottom wall shaking', async () => {
    const files = typed(JITTER, 'collide.ts', TWO_PIXELS, 29);
    const path = await walk({ lab: JITTER, files, way, shift, from: edge, speed: 0.4, ticks: 6 });
    expect(new Set(path).size).toBe(way === 'down' ? 3 : 1);
  });

  test("the finished blocked's four probes fix the jitter lab", async () => {
    const [probes] = getLab(FINISHED).program['collide.ts'].match(/return \(.*?\n {2}\);/s);
    const files = typed(JITTER, 'collide.ts', probes, 29);
    const path = await walk({ lab: JITTER, files, way, shift, from: edge, speed: 0.4, ticks: 6 });
    expect(path).toEqual(Array(6).fill(edge));
  });
});

describe.each([
  ['right', 'down'],
  ['left', 'up'],
  ['down', 'left'],
  ['up', 'right'],
])('pushing %s into a wall while holding %s', (into, along) => {
  const start = {
    x: { right: -17, left: -64 }[into] ?? -40,
    y: { down: -17, up: -64 }[into] ?? -40,
  };
  const room = {
    level: { rows: ['#####', '#...#', '#...#', '#...#', '#####'], left: -5, top: -5 },
    player: start,
    inputs: [hold(10, into, along)],
  };
  const travel = ({ x, y }) => [Math.abs(x - start.x), Math.abs(y - start.y)].map(tenths).sort();

  test('both axes at once sticks', async () => {
    expect(travel(await end({ lab: STICKY, ...room }))).toEqual([0, 0]);
  });

  test('one axis at a time slides', async () => {
    const files = typed(STICKY, 'collide.ts', TWO_AXES, 6, 9);
    expect(travel(await end({ lab: STICKY, files, ...room }))).toEqual([0, 10.6]);
  });

  test('the finished code slides, reports that side and zeroes only that speed', async () => {
    const update = getLab(FINISHED).program['update.ts'];
    const files = { 'update.ts': update.replace("debug.watch('hit'", 'player.hit = hit; $&') };
    const player = await end({ lab: FINISHED, files, ...room });
    expect(travel(player)).toEqual([0, 10.6]);
    expect(player.hit).toEqual({ left: false, right: false, up: false, down: false, [into]: true });
    expect([player.vx, player.vy].map(Math.abs).map(tenths).sort()).toEqual([0, 1.1]);
  });
});

describe('a diagonal step at the corner of a block', () => {
  const corner = {
    level: { rows: ['..', '.#'] },
    player: { x: 15, y: 15 },
    inputs: [hold(1, 'right', 'down')],
  };

  test('enters it when both questions come before moving', async () => {
    const early = `const { x, y } = body;\n${TWO_AXES.replace('body.x, body.y +', 'x, y +')}`;
    const files = typed(STICKY, 'collide.ts', early, 6, 9);
    const { x, y } = await end({ lab: STICKY, files, ...corner });
    expect([x, y].map(tenths)).toEqual([16.1, 16.1]);
  });

  test('stays out when y is asked from the new x', async () => {
    const files = typed(STICKY, 'collide.ts', TWO_AXES, 6, 9);
    for (const scenario of [{ lab: STICKY, files }, { lab: FINISHED }]) {
      const { x, y } = await end({ ...scenario, ...corner });
      expect([tenths(x), y]).toEqual([16.1, 15]);
    }
  });
});

test('without snapping, a speed of 15 stops at 163, short of the wall at 176', async () => {
  for (const files of [{}, typed(STICKY, 'collide.ts', TWO_AXES, 6, 9)]) {
    const scenario = { files, constants: { WALK_SPEED: 15 }, inputs: [hold(20, 'right')] };
    expect((await end({ lab: STICKY, ...scenario })).x).toBe(163);
  }
});

test('the engine puts pixel (-15, 15) in cell (-1, 0)', async () => {
  const level = { rows: ['#'], left: -1 };
  const scenario = { lab: FINISHED, level, player: { x: 0, y: 15 }, constants: { WALK_SPEED: 15 } };
  const { frames } = await run({ ...scenario, inputs: [hold(1, 'left')] });
  expect(frames[0].trace.queries).toEqual([{ kind: 'point', x: -15, y: 15, solid: true }]);
});

test("the jitter lab's demo shakes until it is fixed", async () => {
  const drawnAt = async (files) => {
    const path = await players({ lab: JITTER, files, inputs: getLab(JITTER).demo });
    return path.slice(-6).map(({ x }) => Math.round(x));
  };
  expect((await drawnAt({})).sort()).toEqual([47, 47, 47, 47, 48, 48]);
  expect(await drawnAt(typed(JITTER, 'collide.ts', TWO_PIXELS, 29))).toEqual(Array(6).fill(47));
});

test.each([
  [JITTER, {}, 11, [47.4, 47.8, 47]],
  [FINISHED, { WALK_SPEED: 17 }, 5, [175, 192]],
])('the demo of %s is where the page says', async (lab, constants, tick, places) => {
  const path = await players({ lab, constants, inputs: getLab(lab).demo });
  expect(path.slice(tick - 1, tick - 1 + places.length).map(({ x }) => tenths(x))).toEqual(places);
});

test('the added line says Ouch only against the wall', async () => {
  const update = getLab(FINISHED).program['update.ts'];
  const files = { 'update.ts': update.replace(/= collide\(.*/, `$&\n${OUCH}`) };
  const { frames } = await run({ lab: FINISHED, files, inputs: [hold(60, 'right')] });
  expect(frames[0].trace.shapes).toEqual([]);
  expect(frames.at(-1).trace.shapes).toMatchObject([{ text: 'Ouch!' }]);
});

describe('too fast for a point', () => {
  const rush = (x, WALK_SPEED, ticks) =>
    end({
      lab: FINISHED,
      player: { x },
      constants: { WALK_SPEED },
      inputs: [hold(ticks, 'right')],
    });

  test('from 175, a step of 17 ends at 192', async () => {
    expect((await rush(175, 17, 1)).x).toBe(192);
  });

  test('with a run-up, it can stop a whole tile early', async () => {
    expect((await rush(104, 24, 10)).x).toBe(175 - 16);
  });
});
