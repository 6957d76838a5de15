import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import { rowsOf } from '../../../../src/documents/maps.ts';
import { hold, players, run, updateWith } from '../../../support/sandbox.ts';

const TRAP = 'tile-maps-negative';
const floored = getFix(TRAP).fixed;
const fixed = getFix('tile-maps-offset').fixed;

/** The cell and offset that a lab's cells.ts gives for each pixel. */
async function split(lab, pixels, files) {
  const update = updateWith(
    'player.found = player.pixels.map((at) => [cellOf(world.level, at), offsetOf(world.level, at)]);',
    "import { cellOf, offsetOf } from './cells';",
  );
  const scenario = { lab, player: { pixels }, files: { ...files, ...update }, inputs: [hold(1)] };
  return (await players(scenario))[0].found;
}

async function lastFrame(scenario) {
  return (await run(scenario)).frames.at(-1);
}
const watched = ({ trace }) => Object.fromEntries(trace.watches.map((it) => [it.name, it.value]));

describe('the finished code', () => {
  const lab = 'tile-maps';

  test.each([
    [lab, undefined],
    [TRAP, fixed],
  ])('finds cells and offsets on both sides of zero (%s)', async (id, files) => {
    const pixels = [75, 95, 96, 15, -1, -15, -16, -17, -0.25];
    const found = await split(id, pixels, files);
    expect(found.map(([cell]) => cell)).toEqual([4, 5, 6, 0, -1, -1, -1, -2, -1]);
    expect(found.map(([, offset]) => offset)).toEqual([11, 15, 0, 15, 15, 1, 0, 15, 15.75]);
  });

  test('puts pixel (-15, 15) in cell (-1, 0), and sees a wall there from the next cell', async () => {
    const level = { rows: ['#.'], left: -2 };
    const player = {
      x: -15,
      y: 15,
      direction: 180,
      mask: { left: 0, top: 0, width: 1, height: 1 },
    };
    const frame = await lastFrame({ lab, level, player, inputs: [hold(5, 'left')] });
    expect(frame.player.x).toBe(-16);
    expect(watched(frame)).toEqual({ column: -1, row: 0 });
    expect(frame.trace.shapes).toEqual([{ kind: 'box', at: [-32, 0, 16, 16], colour: 'red' }]);
  });

  test('counts everywhere outside the map as empty', async () => {
    const player = { x: -500, y: -500 };
    const { trace } = await lastFrame({ lab, player, inputs: [hold(1)] });
    expect(trace.shapes[0].colour).toBe('yellow');
  });

  test('has a 16 by 8 room with one secret passage, which can be walked through', async () => {
    const [art, walls] = ['art.txt', 'walls.txt'].map((file) => rowsOf(getLab(lab).program[file]));
    for (const map of [art, walls]) expect(map.map((row) => row.length)).toEqual(Array(8).fill(16));
    const disagreements = art.flatMap((row, down) =>
      [...row].flatMap((tile, across) =>
        '12'.includes(tile) === (walls[down][across] === '#') ? [] : [[across, down]],
      ),
    );
    expect(disagreements).toEqual([[10, 6]]);
    const path = await players({ lab, player: { x: 140, y: 110 }, inputs: [hold(40, 'right')] });
    expect(path.at(-1).x).toBe(200);
  });
});

test('the figure reads the pixel under the pointer', async () => {
  const pointAt = (pointer) =>
    lastFrame({ lab: 'tile-maps-cells', inputs: [{ ticks: 1, pointer }] });
  const frame = await pointAt([75, 40]);
  expect(frame.trace.shapes.map(({ text }) => text)).toContain('x: 75 ÷ 16 = 4.6875, so column 4');
  expect(watched(frame)).toEqual({ 'x offset': 11, 'y offset': 8, isWall: 'false' });
  expect(watched(await pointAt([96, 40])).isWall).toBe('true');
});

describe('the trap', () => {
  /** The room is open from x -64 to 64, and from y -32 to 32. */
  async function reach(files) {
    const inputs = ['right', 'down', 'left', 'up'].map((way) => hold(160, way));
    const path = await players({ lab: TRAP, files, inputs });
    return [path[159].x, path[319].y, path[479].x, path[639].y];
  }
  const ringOffset = async (files) => {
    const { trace } = await lastFrame({ lab: TRAP, files, player: { x: -15 }, inputs: [hold(1)] });
    return trace.shapes.find(({ kind }) => kind === 'circle').at[0] + 15;
  };

  test("gives the page's table", async () => {
    const found = await split(TRAP, [75, 15, -1, -15, -16, -17]);
    expect(found.map(([cell]) => cell)).toEqual([4, 0, 0, 0, -1, -1]);
    expect(found.map(([, offset]) => offset)).toEqual([11, 15, -1, -15, 0, -1]);
  });

  test('has two column 0s', async () => {
    const { trace } = await lastFrame({ lab: TRAP, inputs: [hold(1)] });
    expect(trace.shapes.filter(({ text }) => text === '0')).toHaveLength(2);
  });

  test('lets the fox a tile into the left and top walls, until it rounds down', async () => {
    expect(await reach()).toEqual([63, 31, -79, -47]);
    expect(await reach(floored)).toEqual([63, 31, -64, -32]);
  });

  test('then puts the ring a tile from the feet, until the remainder goes too', async () => {
    expect(await ringOffset(floored)).toBe(-16);
    expect(await ringOffset(fixed)).toBe(0);
  });
});
