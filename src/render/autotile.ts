import type { Level } from '../engine/api/level.ts';
import { shapeIn } from '../engine/api/tiles.ts';
import { cellIn } from '../engine/grid.ts';
import { EMPTY, ONE_WAY, SLOPE_DOWN, SLOPE_UP, SOLID } from '../engine/tile-table.ts';
import type { Art, StripImage } from './art.ts';

/** The size of a tile in the art, whatever its size in the level. */
export const TILE = 16;
const HALF = TILE / 2;
const QUARTERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const TILES_IN_A_SET = 5;
/** Where each tile comes in a set. */
export const SET = { column: 1, row: 2, fill: 4 };

/** A solid cell that a project's own art draws. The terrain beside it has no edge. */
export const COVERED = 'x';
const JOINING = [SOLID, SLOPE_UP, SLOPE_DOWN, COVERED];

/** A square cut from one frame of a strip, and drawn at the same offset within its cell. */
export interface Piece {
  strip: StripImage;
  frame: number;
  x: number;
  y: number;
  size: number;
}

/** The pieces that draw one cell, back to front. */
export function piecesOf(level: Level, art: Art, column: number, row: number): Piece[] {
  const at = (dx: number, dy: number): string => cellIn(level, column + dx, row + dy);
  const luck = scatter(column, row);
  const whole = (strip: StripImage | undefined, frame: number): Piece[] =>
    strip ? [{ strip, frame, x: 0, y: 0, size: TILE }] : [];
  const slopeFrame = (tile: string): number => [SLOPE_UP, SLOPE_DOWN].indexOf(tile);

  // The first four ground tiles are plain, and the rest are a rare treat.
  const ground = whole(art.ground, (luck % 4) + (luck % 7 === 0 ? 4 : 0));
  const tile = at(0, 0);
  if (tile === COVERED) return [];
  if (tile === ONE_WAY) {
    return [
      ...ground,
      ...whole(art.ledge, at(-1, 0) !== ONE_WAY ? 0 : at(1, 0) === ONE_WAY ? 1 : 2),
    ];
  }
  if (slopeFrame(tile) >= 0) return [...ground, ...whole(art.slope, slopeFrame(tile))];
  if (tile !== SOLID) {
    const decor = at(0, 1) === SOLID && !isCurve(level, column, row) ? decorOf(column, row) : -1;
    return decor < 0 ? ground : [...ground, ...whole(art.decor, decor)];
  }
  if (art.slope && slopeFrame(at(0, -1)) >= 0) return whole(art.slope, 2 + slopeFrame(at(0, -1)));

  // Terrain at the level's edge looks as if it carries on.
  const joins = (dx: number, dy: number): boolean => {
    const inside = level.rows[row + dy - level.top]?.[column + dx - level.left] !== undefined;
    return !inside || JOINING.includes(at(dx, dy)) || isCurve(level, column + dx, row + dy);
  };
  const set = setOf(column, row);
  const quarters = QUARTERS.map(([right, below]) => {
    const [dx, dy] = [right * 2 - 1, below * 2 - 1];
    const shape = quarterShape(joins(dx, 0), joins(0, dy), joins(dx, dy));
    return { strip: art.solid, frame: set + shape, x: right * HALF, y: below * HALF, size: HALF };
  });
  return [...ground, ...quarters];
}

/** Whether a curve reaches this cell, on either layer. */
export function isCurve(level: Level, column: number, row: number): boolean {
  if (!level.curves || cellIn(level, column, row) !== EMPTY) return false;
  return Boolean(shapeIn(level, column, row, 0) ?? shapeIn(level, column, row, 1));
}

/** The first frame of the set of solid tiles that a cell uses. */
export function setOf(column: number, row: number): number {
  return (scatter(column, row) >> 8) % 3 === 0 ? TILES_IN_A_SET : 0;
}

/** The frame of scenery that grows in a cell, or -1 for none. */
export function decorOf(column: number, row: number): number {
  const luck = scatter(column, row);
  return luck % 5 < 2 ? (luck >> 4) % 8 : -1;
}

/** Which of a set's five tiles has the right edges for a quarter with these neighbours. */
function quarterShape(beside: boolean, aboveOrBelow: boolean, diagonal: boolean): number {
  if (beside && aboveOrBelow) return diagonal ? 4 : 3;
  return beside ? 2 : aboveOrBelow ? 1 : 0;
}

/** A fixed, patternless number for each cell. */
function scatter(column: number, row: number): number {
  const mixed = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row + 7, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12;
}
