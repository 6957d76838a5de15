/** Whether a map's corridors are too tight for the hero. */

import type { Point } from '../../engine/api/actor.ts';
import { cellOf, type Level } from '../../engine/api/level.ts';
import { areaOf, reframe } from '../../engine/grid.ts';
import { SOLID } from '../../engine/tile-table.ts';
import type { Size } from '../../importers/index.ts';

/** Only this many cells each way from the start are looked at. */
const RANGE = 100;
/** A mask is small enough if it gets to this share of where one a tile in size can. */
const ENOUGH = 0.85;
/** How much smaller than a gap a mask should be to slip into it, in pixels. */
const SLACK = 2;

/** How many cells a block of cells can slide over, with its bottom edge first in this cell. */
function reach(rows: readonly string[], start: number[], across: number, down: number): number {
  const columns = rows[0].length;
  if (across > columns) return 0;
  const fits = (column: number, row: number): boolean =>
    column >= 0 &&
    column + across <= columns &&
    row >= 0 &&
    row + down <= rows.length &&
    rows
      .slice(row, row + down)
      .every((text) => !text.slice(column, column + across).includes(SOLID));

  const tried = new Set<string>();
  const covered = new Uint8Array(columns * rows.length);
  const next = Array.from({ length: across }, (_, back) => [start[0] - back, start[1] - down + 1]);
  for (const [column, row] of next) {
    if (tried.has(`${column} ${row}`)) continue;
    tried.add(`${column} ${row}`);
    if (!fits(column, row)) continue;
    for (let at = row; at < row + down; at++) {
      covered.fill(1, at * columns + column, at * columns + column + across);
    }
    next.push([column - 1, row], [column + 1, row], [column, row - 1], [column, row + 1]);
  }
  return covered.reduce((sum, cell) => sum + cell, 0);
}

/** The largest smaller mask that gets round the level, if this one is shut out of much of it. */
export function smallerMask(level: Level, feet: Point, mask: Size): Size | undefined {
  const { tileSize } = level;
  const area = areaOf(level);
  const [column, row] = [cellOf(level, feet.x), cellOf(level, feet.y - 1)];
  const [left, top] = [Math.max(area.left, column - RANGE), Math.max(area.top, row - RANGE)];
  const near = reframe(level, {
    left,
    top,
    columns: Math.min(area.left + area.columns - left, 2 * RANGE),
    rows: Math.min(area.top + area.rows - top, 2 * RANGE),
  });
  const reachOf = ({ width, height }: Size): number =>
    reach(
      near.rows,
      [column - left, row - top],
      Math.ceil(width / tileSize),
      Math.ceil(height / tileSize),
    );

  const enough = ENOUGH * reachOf({ width: 1, height: 1 });
  if (reachOf(mask) >= enough) return undefined;
  const sizes = [6, 4, 3, 2, 1].map((tiles) => {
    const most = Math.max(tiles * tileSize - SLACK, 1);
    return { width: Math.min(mask.width, most), height: Math.min(mask.height, most) };
  });
  return sizes.find((size) => reachOf(size) >= enough);
}
