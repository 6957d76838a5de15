import { cellIn } from '../grid.ts';
import { EMPTY } from '../tile-table.ts';
import { recordQuery } from '../trace.ts';
import type { Level } from './level.ts';

/**
 * Which tile a cell holds: `.` empty, `#` solid, `-` one-way, or the
 * slope `/` or `\`. It shows as a probe.
 */
export function tileInCell(level: Level, column: number, row: number): string {
  const tile = cellIn(level, column, row);
  recordQuery('cell', column, row, tile !== EMPTY);
  return tile;
}
