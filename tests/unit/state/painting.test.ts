import { describe, expect, test } from 'vitest';
import { getLab } from '../../../src/content/catalogue.ts';
import { rowsOf, withTile } from '../../../src/documents/maps.ts';
import { inputsOf, takeOf } from '../../../src/documents/scenario.ts';
import { Painter } from '../../../src/state/lab/painter.ts';
import { Source } from '../../../src/state/lab/source.ts';
import { opened, shown, steered, wait } from '../../support/playback.ts';
import { hold, players, runInSandbox } from '../../support/sandbox.ts';

const lab = getLab('tile-maps');
/** The player starts at x 40 in row 4, and their mask reaches 5 px to the right. */
const painted = (file, tile, column = 6) => ({
  ...lab.program,
  [file]: withTile(file, lab.program[file], { column, row: 4 }, tile),
});
const walkRight = (files) => runInSandbox(takeOf(lab, { files }), inputsOf([hold(60, 'right')]));

describe('a painted level', () => {
  test.each([
    ['walls.txt', '#', 91],
    ['art.txt', '1', 130],
  ])('with %s given a %s in the way, the player gets to %i', async (file, tile, x) => {
    expect((await walkRight(painted(file, tile))).frames.at(-1).player.x).toBe(x);
  });

  test("gives way to a scenario's level", async () => {
    const level = { rows: ['....#'], top: 4 };
    const path = await players({ lab: lab.id, level, inputs: [hold(60, 'right')] });
    expect(path.at(-1).x).toBe(59);
  });

  test('is left behind by a lab that has a level of its own', () => {
    expect(Object.keys(getLab('tile-maps-cells').program)).not.toContain('walls.txt');
  });

  test.each([
    [
      'walls.txt',
      '..\n.1',
      'Character 2 is "1", which is not a tile. Use `.` (empty), `#` (solid).',
    ],
    ['walls.txt', '..\n. #', 'Character 2 is a space'],
    ['art.txt', '00\n009', 'Character 3 is "9", which is not a tile. Use `0` (empty), `1` (stone)'],
    ['art.txt', '00\n🦊', 'Character 1 is "🦊"'],
  ])('names the bad character when %s is %j', async (file, text, message) => {
    const { fault } = await walkRight({ [file]: text });
    expect(fault).toMatchObject({ kind: 'compile', file, line: 2 });
    expect(fault.message).toContain(message);
  });

  test.each(['', '#\r\n\r\n##  \r\n'])('takes %j as a map with gaps', async (text) => {
    expect((await walkRight({ 'walls.txt': text })).frames.at(-1).player.x).toBe(130);
  });
});

describe('a new wall', () => {
  test('stops live play, which carries on from where it was', async () => {
    const playback = await steered(20, lab);
    const { x } = shown(playback);
    await playback.edit(painted('walls.txt', '#'));
    await wait(playback, 1);
    expect(shown(playback).x).toBeGreaterThan(x);
    await wait(playback, 40);
    expect(shown(playback).x).toBe(91);
  });

  test('changes the whole demo at once', async () => {
    const playback = await opened(lab);
    await playback.edit(painted('walls.txt', '#'));
    expect(playback.timeline.last.player.x).toBe(91);
  });

  test('painted on the player lets them walk out', async () => {
    expect((await walkRight(painted('walls.txt', '#', 2))).frames.at(-1).player.x).toBe(130);
  });
});

describe('a stroke', () => {
  function stroke(text, from, to) {
    const source = new Source(lab);
    source.write('walls.txt', text);
    const painter = new Painter(source, lab.level);
    painter.toggle({ file: 'walls.txt', tile: '#' });
    painter.stroke({ column: from[0], row: from[1] }, { column: to[0], row: to[1] });
    return rowsOf(source.program.value['walls.txt']);
  }

  test('fills in the cells between its ends', () => {
    expect(stroke('...\n...\n...', [2, 2], [0, 0])).toEqual(['#..', '.#.', '..#']);
  });

  test('makes rows and cells that the reader has deleted', () => {
    expect(stroke('.', [2, 2], [2, 2])).toEqual(['.', '', '..#']);
  });

  test("stops at the edges of the lab's map", () => {
    expect(stroke('', [-5, 0], [40, 0])).toEqual(['#'.repeat(16)]);
  });
});
