import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import page from '../../../../src/content/docs/lessons/state-driven-animation.mdx?raw';
import { hold, players, run } from '../../../support/sandbox.ts';

const LAB = 'state-driven-animation';
/** The row that the page tells the reader to type. */
const [, SIT] = page.match(/```ts\n([^`]*)\n```/);

const DIRECTIONS = [
  ['right', 0, 1, 0],
  ['up', 1, 0, -1],
  ['left', 2, -1, 0],
  ['down', 3, 0, 1],
];
const mask = { left: -4, top: -4, width: 8, height: 8 };
const OPEN = { rows: ['.'] };
/** A room whose walls are 20 px from the mask, each way. */
const ROOM = { rows: ['#####', '#...#', '#...#', '#...#', '#####'], left: -5, top: -5 };

const edit = (lab, file, from, to) => ({ [file]: getLab(lab).program[file].replace(from, to) });
const during = (path, name) => path.filter(({ state }) => state === name);

/** One tap, from (-40, -40). */
function tap(action, facing, scenario) {
  const player = { x: -40, y: -40, direction: facing * 90, mask };
  return players({
    lab: LAB,
    level: OPEN,
    player,
    inputs: [hold(1, action), hold(60)],
    ...scenario,
  });
}

describe.each(DIRECTIONS)('facing %s', (way, facing, dx, dy) => {
  test('an attack shows its six pictures for four ticks each, and stands still', async () => {
    const path = await tap('attack', facing);
    const frames = Array.from({ length: 24 }, (_, tick) => facing * 6 + Math.floor(tick / 4));
    expect(during(path, 'attack').map(({ frame }) => frame)).toEqual(frames);
    expect(path[24]).toMatchObject({ state: 'idle', frame: facing * 4, x: -40, y: -40 });
  });

  test('a roll covers 72 px in 24 ticks, aimed by an arrow pressed with it', async () => {
    const path = await tap('dash', 0, { inputs: [hold(1, 'dash', way), hold(40)] });
    expect(during(path, 'roll')).toHaveLength(24);
    expect(path.at(-1)).toMatchObject({ state: 'idle', x: -40 + 72 * dx, y: -40 + 72 * dy });
  });

  test.each([0.85, 3, 500])('a roll at %f bumps at the wall and backs off', async (ROLL_SPEED) => {
    const path = await tap('dash', facing, { level: ROOM, constants: { ROLL_SPEED } });
    const bump = during(path, 'bump');
    const ahead = ({ x, y }) => (x + 40) * dx + (y + 40) * dy;
    expect(bump).toHaveLength(30);
    expect(bump[0].frame).toBe(facing * 6);
    expect(ahead(bump[0])).toBeCloseTo(20);
    expect(ahead(path.at(-1))).toBeCloseTo(8);
    expect(path.at(-1)).toMatchObject({ state: 'idle', facing });
  });

  test('frame === 5 ends an attack only facing right', async () => {
    const lab = `${LAB}-stuck`;
    expect(during(await tap('attack', facing, { lab }), 'attack')).toHaveLength(facing ? 61 : 21);
  });

  test('vx === 0 bumps in the open going up or down', async () => {
    const lab = `${LAB}-thin-air`;
    expect((await tap('dash', facing, { lab }))[1].state).toBe(dy ? 'bump' : 'roll');
  });
});

test('at half the play rate, a roll goes twice as far', async () => {
  expect((await tap('dash', 0, { constants: { PLAY_RATE: 0.5 } })).at(-1).x).toBe(-40 + 144);
});

test('a roll beside a wall does not bump, but one at a slant does', async () => {
  const level = { rows: ['########'], left: -4, top: -4 };
  const scenario = (direction) => ({ level, player: { x: -40, y: -44, direction, mask } });
  expect(during(await tap('dash', 0, scenario(0)), 'bump')).toHaveLength(0);
  expect(during(await tap('dash', 0, scenario(45)), 'bump')).toHaveLength(30);
});

test('an attack that starts just as the run cycle ends is not cut short', async () => {
  const path = await tap('attack', 0, { inputs: [hold(32, 'right'), hold(30, 'right', 'attack')] });
  expect(path[31].animationEnded).toBe(true);
  expect(during(path, 'attack')).toHaveLength(24);
  expect(path.slice(56, 58).map(({ state }) => state)).toEqual(['idle', 'run']);
});

test('turning does not restart the run', async () => {
  const path = await tap('dash', 0, { inputs: [hold(7, 'right'), hold(6, 'up')] });
  expect(path.at(-1).frame).toBe(8 + 3);
});

test("the page's idle row sits the fox down", async () => {
  const files = edit(LAB, 'sprites.ts', /idle: .*/, SIT);
  const path = await tap('dash', 2, { files, inputs: [hold(30)] });
  expect(new Set(path.map(({ animation, frame }) => `${animation} ${frame}`))).toEqual(
    new Set(['bump 15', 'bump 16']),
  );
});

test('a state with no row is named', async () => {
  const files = edit(LAB, 'sprites.ts', /idle: .*/, '');
  expect((await run({ lab: LAB, files, inputs: [hold(1)] })).fault.message).toContain(
    "has no 'idle'",
  );
});

test.each([LAB, `${LAB}-table`])('the demo of %s visits all five states', async (lab) => {
  const path = await players({ lab, inputs: getLab(lab).demo });
  expect(new Set(path.map(({ state }) => state)).size).toBe(5);
});

test.each([
  [LAB, 22, { state: 'roll' }],
  [LAB, 72, { state: 'attack' }],
  [LAB, 134, { state: 'bump' }],
  [LAB, 60, { state: 'idle', x: 274 }, { PLAY_RATE: 0.5 }],
  [`${LAB}-table`, 80, { state: 'attack', facing: 3, frame: 21 }],
  [`${LAB}-stuck`, 41, { state: 'attack', frame: 5 }],
  [`${LAB}-stuck`, 166, { state: 'attack', frame: 17 }],
  [`${LAB}-thin-air`, 38, { state: 'bump', facing: 0 }],
  [`${LAB}-thin-air`, 124, { state: 'bump', facing: 3 }],
])(
  'the demo of %s shows on tick %i what the page says',
  async (lab, tick, player, constants = {}) => {
    const path = await players({ lab, constants, inputs: getLab(lab).demo });
    expect(path[tick - 1]).toMatchObject(player);
  },
);
