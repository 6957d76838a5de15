/** Geometry of a box among solid tiles. It shares no code with the controllers that it judges. */

import type { Box } from './api/actor.ts';
import type { Level } from './api/level.ts';
import { SOLID } from './tile-table.ts';

/** Thinner overlaps than this are rounding errors. */
export const TOLERANCE = 1e-6;

/** These three, in tiles, keep each search small on a map of millions of cells. */
const FURTHEST_WALL = 100;
const LONGEST_CROSSING = 16;
const LARGEST_BOX = 32;

/** Of a larger box than this, only the top left corner is looked at. */
export function isMeasurable({ tileSize }: Level, { width, height }: Box): boolean {
  return Math.max(width, height) <= LARGEST_BOX * tileSize;
}

function measuredPart({ tileSize }: Level, box: Box): Box {
  const most = LARGEST_BOX * tileSize;
  return { ...box, width: Math.min(box.width, most), height: Math.min(box.height, most) };
}

/** The solid tiles that a box overlaps. It counts within the level's rows, wherever the box is. */
function solidsUnder(level: Level, { left, top, width, height }: Box): Box[] {
  const size = level.tileSize;
  const first = (edge: number, origin: number): number =>
    Math.max(Math.floor((edge + TOLERANCE) / size) - origin, 0);
  const solids: Box[] = [];
  for (let down = first(top, level.top); down < level.rows.length; down++) {
    const [row, y] = [level.rows[down], (level.top + down) * size];
    if (y >= top + height - TOLERANCE) break;
    for (let across = first(left, level.left); across < row.length; across++) {
      const x = (level.left + across) * size;
      if (x >= left + width - TOLERANCE) break;
      if (row[across] === SOLID) solids.push({ left: x, top: y, width: size, height: size });
    }
  }
  return solids;
}

/** How far the box is inside a wall: the shortest way out of the tile that it is deepest in. */
export function depthInWall(level: Level, box: Box): number {
  const depths = solidsUnder(level, measuredPart(level, box)).map((tile) =>
    Math.min(
      box.left + box.width - tile.left,
      tile.left + tile.width - box.left,
      box.top + box.height - tile.top,
      tile.top + tile.height - box.top,
    ),
  );
  return Math.max(0, ...depths);
}

/** The room between the box and the next wall that way, or Infinity if none is within reach. */
export function gapToWall(level: Level, whole: Box, degrees: number, reach = Infinity): number {
  const box = measuredPart(level, whole);
  const far = Math.min(reach, FURTHEST_WALL * level.tileSize);
  const [start, size] =
    degrees % 180 === 0 ? (['left', 'width'] as const) : (['top', 'height'] as const);
  const forward = degrees === 0 || degrees === 270;
  const ahead = {
    ...box,
    [start]: forward ? box[start] : box[start] - far,
    [size]: box[size] + far,
  };
  const gaps = solidsUnder(level, ahead).map((tile) =>
    forward ? tile[start] - box[start] - box[size] : box[start] - tile[start] - tile[size],
  );
  return Math.min(...gaps);
}

/** Whether a wall blocks every fair route between two places: x first, y first, or straight. */
export function wallBetween(level: Level, start: Box, end: Box): boolean {
  const [from, to] = [measuredPart(level, start), measuredPart(level, end)];
  const step = Math.max(Math.abs(to.left - from.left), Math.abs(to.top - from.top));
  // No route that long is fair.
  if (!(step <= LONGEST_CROSSING * level.tileSize)) return true;
  const blocked = (a: Box, b: Box): boolean => solidsUnder(level, around(a, b)).length > 0;
  const corners = [
    { ...from, left: to.left },
    { ...from, top: to.top },
  ];
  if (corners.some((corner) => !blocked(from, corner) && !blocked(corner, to))) return false;
  return solidsUnder(level, around(from, to)).some((tile) => lineMeets(from, to, tile));
}

function around(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    width: Math.abs(a.left - b.left) + a.width,
    height: Math.abs(a.top - b.top) + a.height,
  };
}

/** Whether a box sliding in a straight line overlaps a tile that lies within its whole sweep. */
function lineMeets(from: Box, to: Box, tile: Box): boolean {
  const during = (start: 'left' | 'top', size: 'width' | 'height'): number[] => {
    const edges = [tile[start] - from[size] + TOLERANCE, tile[start] + tile[size] - TOLERANCE];
    return edges
      .map((edge) => (edge - from[start]) / (to[start] - from[start]))
      .sort((a, b) => a - b);
  };
  const [x, y] = [during('left', 'width'), during('top', 'height')];
  return Math.max(x[0], y[0]) < Math.min(x[1], y[1]);
}
