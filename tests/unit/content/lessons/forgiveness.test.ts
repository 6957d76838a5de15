import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { random } from '../../../../src/engine/api/world.ts';
import { cellIn } from '../../../../src/engine/grid.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const FLAT = { level: { rows: ['#'.repeat(40)], left: -20 }, player: { x: 0, y: 0 } };
const play = (scenario) => players({ lab: 'forgiveness', ...FLAT, ...scenario });
const demo = (lab, more) => players({ lab, inputs: getLab(lab).demo, ...more });
const topOf = (path) => Math.min(...path.map(({ y }) => y));
/** The ticks on which the player gains upward speed. */
const takeOffs = (path) =>
  path.flatMap(({ vy }, at) => (vy < Math.min(path[at - 1]?.vy ?? 0, 0) ? at + 1 : []));

test.each([
  [900, 58.75],
  [200, 93.75],
])('with a stop force of %i, the jump is as it was', async (stop, tap) => {
  const constants = { GRAVITY: 0.25, JUMP_SPEED: 460 / 60, STOP_JUMP_FORCE: stop / 3600 };
  const held = await play({ constants, inputs: [hold(80, 'jump')] });
  expect(topOf(held)).toBeCloseTo(-113.75, 6);
  expect(takeOffs(held)).toEqual([1]);
  expect(topOf(await play({ constants, inputs: [hold(1, 'jump'), hold(40)] }))).toBeCloseTo(
    -tap,
    6,
  );
});

describe('coyote time', () => {
  test.each([
    [9, 9, 'right', true],
    [9, 9, 'left', true],
    [9, 10, 'right', false],
    [0, 0, 'left', true],
    [0, 1, 'left', false],
  ])('of %i ticks, with a press %i late going %s: %s', async (COYOTE_TICKS, late, way, jumps) => {
    // The first tick's move leaves the ledge, so tick 1 is the last on which a strict jump works.
    const sign = way === 'right' ? 1 : -1;
    const path = await play({
      level: { rows: ['##'], left: -1 },
      player: { x: sign * 20.5, y: 0, vx: sign * 4 },
      constants: { COYOTE_TICKS },
      inputs: [...(late ? [hold(late, way)] : []), hold(5, way, 'jump')],
    });
    expect(takeOffs(path)).toEqual(jumps ? [late + 1] : []);
  });

  test('gives a free double jump until the jump uses it up', async () => {
    const lab = 'forgiveness-double';
    const { frames } = await run({ lab, inputs: getLab(lab).demo });
    const path = frames.map(({ player }) => player);
    expect([takeOffs(path), path.at(-1).y]).toEqual([[21, 30], 80]);
    expect(frames[25].trace.watches).toContainEqual({ name: 'coyote', value: 5 });
    expect(takeOffs(await play({ inputs: [hold(2, 'jump'), hold(1), hold(20, 'jump')] }))).toEqual([
      1,
    ]);
  });
});

describe('the buffer', () => {
  // A held jump lands on tick 61, so tick 62 is the first for a strict jump.
  const pressEarly = (early) => [hold(40, 'jump'), hold(21 - early), hold(1, 'jump'), hold(40)];

  test.each([
    [6, 6, [1, 62]],
    [6, 7, [1]],
    [0, 0, [1, 62]],
    [0, 1, [1]],
  ])('of %i ticks, with a press %i early, jumps on %j', async (BUFFER_TICKS, early, ticks) => {
    const path = await play({ constants: { BUFFER_TICKS }, inputs: pressEarly(early) });
    expect(takeOffs(path)).toEqual(ticks);
  });

  test('turns a tap into the smallest hop', async () => {
    const path = await play({ inputs: pressEarly(3) });
    expect(-topOf(path.slice(61))).toBeLessThanOrEqual(58.75);
  });
});

describe('corner correction', () => {
  const level = { rows: ['.##.', '....', '....', '####'], left: -2, top: -3 };

  test.each([
    [18, 22],
    [-18, -22],
    [-19.25, -22.25],
    [17.5, 17.5],
    [0, 0],
  ])('takes a jump from x %d to x %d', async (x, end) => {
    const path = await play({ level, player: { x, y: 0 }, inputs: [hold(31, 'jump')] });
    expect(path.at(-1).x).toBe(end);
    expect(topOf(path)).toBeCloseTo(x === end ? -10 : -113.75);
  });

  test('never nudges into a wall', async () => {
    const narrow = { ...level, rows: ['.##.', '...#', '...#', '####'] };
    const player = { x: 13, y: 0, mask: { left: -3, width: 6 } };
    const path = await play({
      level: narrow,
      player,
      constants: { CORNER_PIXELS: 8 },
      inputs: [hold(9, 'jump')],
    });
    expect(path.at(-1).x).toBe(13);
  });
});

test.each([
  [0, 0, [26], 144],
  [3, 4, [26], 144],
  [4, 4, [26, 65], 144],
  [3, 5, [26, 125], 96],
  [4, 5, [26, 65, 125], 96],
  [20, 20, [26, 65, 125], 96],
])(
  'with a buffer of %i and coyote time of %i, the three presses jump on %j',
  async (BUFFER_TICKS, COYOTE_TICKS, ticks, floor) => {
    const path = await demo('forgiveness-timing', { constants: { BUFFER_TICKS, COYOTE_TICKS } });
    expect([takeOffs(path), path.at(-1).y]).toEqual([ticks, floor]);
  },
);

test('the corner is passed when CORNER_PIXELS reaches 3, with a nudge of only 3 px', async () => {
  const airTime = async (CORNER_PIXELS) => {
    const path = await demo('forgiveness-corner', { constants: { CORNER_PIXELS } });
    return path.filter(({ grounded }) => !grounded).length;
  };
  const strict = await airTime(0);
  expect(await airTime(2)).toBe(strict);
  expect(await airTime(3)).toBeGreaterThan(strict + 15);
  const path = await demo('forgiveness-corner', { constants: { CORNER_PIXELS: 8 } });
  expect([path[30].x, path[31].x]).toEqual([125, 122]);
});

test('the demo crosses the room, and falls in the pit with no forgiveness', async () => {
  const constants = { COYOTE_TICKS: 0, BUFFER_TICKS: 0, CORNER_PIXELS: 0 };
  expect((await demo('forgiveness')).at(-1).y).toBe(144);
  expect((await demo('forgiveness', { constants })).some(({ y }) => y === 320)).toBe(true);
});

describe.each(['jumping', 'forgiveness'])('over random inputs in %s', (lab) => {
  const { level } = getLab(lab);

  function isTerrain(x, y) {
    const [column, row] = [Math.floor(x / 16), Math.floor(y / 16)];
    const [across, down] = [x - 16 * column, y - 16 * row];
    const tile = cellIn(level, column, row);
    return { '#': true, '/': across + down > 16, '\\': down > across }[tile] ?? false;
  }

  test.each([
    [1, 48, 4],
    [2, 280, 4],
    [3, 500, 4],
    [4, 600, 800 / 60],
  ])('seed %i is never in terrain, stuck or NaN', async (seed, x, TOP_SPEED) => {
    const dice = { seed };
    const inputs = Array.from({ length: 36 }, () => {
      const way = [['left'], ['right'], ['left'], ['right'], []][Math.floor(5 * random(dice))];
      return hold(
        1 + Math.floor(30 * random(dice)),
        ...way,
        ...(random(dice) < 0.5 ? ['jump'] : []),
      );
    });
    const wriggle = [hold(30, 'left'), hold(60, 'right'), hold(30, 'left')];
    const path = await players({
      lab,
      player: { x, y: 100, grounded: false },
      constants: { TOP_SPEED },
      inputs: [...inputs, ...wriggle],
    });

    expect(path.filter(({ x, y, vx, vy }) => !Number.isFinite(x + y + vx + vy))).toEqual([]);
    expect(path.filter(({ x, y }) => isTerrain(x, y - 11) || y > 320.001)).toEqual([]);
    // Stuck is hanging in the air, or going nowhere whichever way is held.
    const hangs = (now, at) =>
      path.slice(at, at + 4).filter((next) => !next.grounded && next.y === now.y).length === 4;
    expect(path.filter(hangs)).toEqual([]);
    const xs = path.slice(-120).map((now) => now.x);
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(16);
  });
});
