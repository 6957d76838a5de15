import { EMPTY, TILES } from '../tile-table.ts';
import { recordQuery } from '../trace.ts';
import { cutCurve, makeTile, RING_THICKNESS, TILE_STEPS, type Tile } from './curves.ts';
import { cellOf, type Level } from './level.ts';

export type { Tile };

/** A loop's centre and size, in pixels. */
export interface Loop {
  x: number;
  y: number;
  /** To the surface that you run on. */
  radius: number;
  /** To the outside of the ring. */
  outerRadius: number;
}

const rising = Array.from({ length: TILE_STEPS }, (_, step) => step + 1);
const HEIGHTS = { 0: rising.map(() => TILE_STEPS), 45: rising, 315: [...rising].reverse() };

const PLAIN_TILES: Record<string, Tile | undefined> = Object.fromEntries(
  Object.entries(TILES).map(([character, { angle, oneWay }]) => [
    character,
    makeTile([...HEIGHTS[angle]], angle, false, oneWay),
  ]),
);

/** A curve's tile is cut when it is first asked for, so a take starts as fast on any level. */
const cutTiles = new WeakMap<Level, Map<string, Tile | undefined>>();

/** The tile in a cell: the one in the rows, or else that of the first curve to reach it. */
export function shapeIn(level: Level, column: number, row: number, layer: number) {
  const character: string | undefined = level.rows[row - level.top]?.[column - level.left];
  if (character !== EMPTY || !level.curves) return PLAIN_TILES[character];

  let tiles = cutTiles.get(level);
  if (!tiles) {
    tiles = new Map();
    cutTiles.set(level, tiles);
  }
  const key = `${column},${row},${layer}`;
  if (tiles.has(key)) return tiles.get(key);
  let tile: Tile | undefined;
  for (const curve of level.curves) tile ??= cutCurve(curve, column, row, layer);
  tiles.set(key, tile);
  return tile;
}

/**
 * The tile in the cell that holds this pixel, on layer 0 or 1. An empty
 * cell gives `undefined`. It shows as a probe.
 */
export function tileAt(level: Level, x: number, y: number, layer = 0): Tile | undefined {
  const [column, row] = [cellOf(level, x), cellOf(level, y)];
  const tile = shapeIn(level, column, row, layer);
  recordQuery('cell', column, row, tile !== undefined);
  return tile;
}

/** The loop whose ring is nearest to a point, if the level has any. */
export function nearestLoop(level: Level, x: number, y: number): Loop | undefined {
  const { curves = [], tileSize } = level;
  let nearest: Loop | undefined;
  let least = Infinity;
  for (const curve of curves) {
    if (curve.shape !== 'loop') continue;
    const loop = {
      x: curve.at[0] * tileSize,
      y: (curve.at[1] - curve.radius) * tileSize,
      radius: curve.radius * tileSize,
      outerRadius: (curve.radius + RING_THICKNESS) * tileSize,
    };
    const gap = Math.hypot(x - loop.x, y - loop.y) - loop.outerRadius;
    if (gap < least) [nearest, least] = [loop, gap];
  }
  return nearest;
}
