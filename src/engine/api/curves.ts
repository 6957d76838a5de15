/** Cuts curves into height-mapped tiles. Lengths here are in tiles, unless they are heights. */
import type { Bend, Curve, Ring } from './level.ts';
import { angleOf, clamp } from './maths.ts';

/** A tile has this many columns, and a full column is this high. */
export const TILE_STEPS = 16;
/** More than a tile's diagonal, so that no tile holds both of a ring's surfaces. */
export const RING_THICKNESS = 1.5;

/** The shape of the ground in one cell. It is read-only. */
export interface Tile {
  /** How much of each column is solid, left to right, from 0 to 16. */
  readonly heights: readonly number[];
  /**
   * The angle of the surface, in whole degrees: 0 for a floor, 90 for
   * a wall on the right, 180 for a ceiling, 270 for a wall on the left.
   */
  readonly angle: number;
  /** Whether the columns hang from the top, as in a ceiling. */
  readonly hanging: boolean;
  /** Whether it stops only what comes from above. */
  readonly oneWay: boolean;
}

export function makeTile(heights: number[], angle: number, hanging = false, oneWay = false): Tile {
  return Object.freeze({ heights: Object.freeze(heights), angle, hanging, oneWay });
}

/** The part of a curve that lies in one cell, if any does. */
export function cutCurve(curve: Curve, column: number, row: number, layer: number) {
  if (curve.shape === 'loop') return cutRing(curve, column, row, layer);
  const { from, to } = curve;
  const between = (cell: number, a: number, b: number): boolean => cell < a !== cell < b;
  if (!between(column, from[0], to[0]) || !between(row, from[1], to[1])) return undefined;
  return curve.shape === 'pipe' ? cutPipe(curve, column, row) : cutHill(curve, column, row);
}

function cutHill({ shape, from, to }: Bend, column: number, row: number): Tile | undefined {
  const surface = (x: number): number => {
    const along = (x - from[0]) / (to[0] - from[0]);
    const eased = shape === 'hill' ? along * along * (3 - 2 * along) : along;
    return from[1] + (to[1] - from[1]) * eased;
  };
  return cut(column, row, surface, angleOf(1, surface(column + 1) - surface(column)), false);
}

function cutPipe({ from, to }: Bend, column: number, row: number): Tile | undefined {
  const [width, height] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  return cutOval({ x: from[0], y: to[1], width, height }, column, row, 'outside');
}

/** The top half is on both layers. Below it, layer 0 has the right foot and layer 1 the left. */
function cutRing({ at, radius }: Ring, column: number, row: number, layer: number) {
  const [x, y] = [at[0], at[1] - radius];
  if (row >= at[1] || (row >= y && layer !== (column < x ? 1 : 0))) return undefined;
  const distance = Math.hypot(column + 0.5 - x, row + 0.5 - y);
  if (distance > radius + RING_THICKNESS + 1) return undefined;
  const inner = distance < radius + RING_THICKNESS / 2;
  const size = inner ? radius : radius + RING_THICKNESS;
  return cutOval({ x, y, width: size, height: size }, column, row, inner ? 'outside' : 'inside');
}

/** A centre on a corner of the grid, which keeps each tile within one quarter, and two radii. */
interface Oval {
  x: number;
  y: number;
  width: number;
  height: number;
}

function cutOval(oval: Oval, column: number, row: number, solid: 'inside' | 'outside') {
  const { x, y, width, height } = oval;
  const [dx, dy] = [column + 0.5 - x, row + 0.5 - y];
  const surface = (at: number): number =>
    y + Math.sign(dy) * height * Math.sqrt(Math.max(1 - ((at - x) / width) ** 2, 0));
  const outward = angleOf(dx / width ** 2, dy / height ** 2);
  const angle = outward + (solid === 'outside' ? 90 : 270);
  return cut(column, row, surface, angle, dy < 0 === (solid === 'outside'));
}

/** Measures the surface at the middle of each of a tile's columns. */
function cut(
  column: number,
  row: number,
  surface: (x: number) => number,
  angle: number,
  hanging: boolean,
): Tile | undefined {
  const heights: number[] = [];
  for (let step = 0; step < TILE_STEPS; step++) {
    const depth = surface(column + (step + 0.5) / TILE_STEPS) - row;
    heights.push(clamp(Math.round((hanging ? depth : 1 - depth) * TILE_STEPS), 0, TILE_STEPS));
  }
  return heights.some(Boolean) ? makeTile(heights, Math.round(angle) % 360, hanging) : undefined;
}
