/** A painted lab keeps its two layers as text files of its program, one character a cell. */

import type { Level } from '../engine/api/level.ts';
import type { Cell } from '../engine/geometry.ts';
import type { Fault, Program } from '../engine/take.ts';

export const ART = 'art.txt';
export const WALLS = 'walls.txt';
export type MapFile = typeof ART | typeof WALLS;

/** The characters that each map may hold, and what they are called. The first is the empty one. */
export const LEGENDS = {
  [ART]: { 0: 'empty', 1: 'stone', 2: 'crate', 3: 'paving', 4: 'flowers' },
  [WALLS]: { '.': 'empty', '#': 'solid' },
} as const;

/** A level whose rows are those of the program's walls.txt. Any level given in its place is not. */
interface PaintedLevel extends Level {
  painted: true;
}

export function isPainted(level: Level): level is PaintedLevel {
  return 'painted' in level;
}

export function isMap(file: string): file is MapFile {
  return file === ART || file === WALLS;
}

/** Rows may differ in length. Whatever is missing is empty. */
export function rowsOf(text = ''): string[] {
  const lines = text.trimEnd().split('\n');
  return lines.map((line) => line.trimEnd());
}

/** The level that a program runs in. */
export function levelFor(level: Level, program: Program): Level {
  return isPainted(level) ? { ...level, rows: rowsOf(program[WALLS]) } : level;
}

/** The first character that is not one of the map's tiles. */
export function mistakeIn(
  file: MapFile,
  text: string,
): Pick<Fault, 'message' | 'line'> | undefined {
  const legend = LEGENDS[file];
  for (const [index, row] of rowsOf(text).entries()) {
    const characters = [...row];
    const at = characters.findIndex((character) => !Object.hasOwn(legend, character));
    if (at < 0) continue;
    const found = /\s/.test(characters[at]) ? 'a space' : `"${characters[at]}"`;
    const choices = Object.entries(legend).map(([tile, name]) => `\`${tile}\` (${name})`);
    return {
      message: `Character ${at + 1} is ${found}, which is not a tile. Use ${choices.join(', ')}.`,
      line: index + 1,
    };
  }
  return undefined;
}

/** A map's text with one cell changed. A row that stops short of the cell is filled out first. */
export function withTile(file: MapFile, text: string, { column, row }: Cell, tile: string): string {
  const [empty] = Object.keys(LEGENDS[file]);
  const rows = rowsOf(text);
  while (rows.length <= row) rows.push('');
  const old = rows[row].padEnd(column, empty);
  rows[row] = old.slice(0, column) + tile + old.slice(column + 1);
  return `${rows.join('\n')}\n`;
}
