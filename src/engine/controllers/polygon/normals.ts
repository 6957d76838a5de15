import type { Point } from 'framestep';

/** A floor's normal · up is more than this (0.1 to 0.95, step 0.05). */
const FLOOR_LIMIT = 0.6;

export const UP = { x: 0, y: -1 };
export const DOWN = { x: 0, y: 1 };

/** For arrows 1 long: 1 the same way, 0 at 90°, -1 opposite. */
export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** A floor is any surface that faces mostly upward. */
export function isFloor(normal: Point): boolean {
  return dot(normal, UP) > FLOOR_LIMIT;
}
