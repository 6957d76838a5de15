import type { Body, Box } from 'framestep';

/** Overlaps this thin are rounding errors, and count as touching. */
const EPSILON = 1e-9;

/** Where a body's mask is in the level. */
export function boxOf({ x, y, mask }: Body): Box {
  return { ...mask, left: x + mask.left, top: y + mask.top };
}

/** Two boxes overlap only if they do so both across and down. */
export function overlaps(a: Box, b: Box): boolean {
  const across = share(a.left, a.width, b.left, b.width);
  const down = share(a.top, a.height, b.top, b.height);
  return across && down;
}

/** Two ranges overlap if each starts before the other ends. */
export function share(
  a: number,
  aSize: number,
  b: number,
  bSize: number,
) {
  return a < b + bSize - EPSILON && b < a + aSize - EPSILON;
}
