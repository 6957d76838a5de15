import { cellOf, tileInCell } from 'framestep';
import type { Body, Level, Point } from 'framestep';
import { sidesOf } from './tiles';

/** The furthest that the shadow goes below the feet, in px. */
const REACH = 160;

/** Moves the shadow from the fox's feet down to the ground. */
export function dropShadow(
  shadow: Point,
  level: Level,
  platforms: Body[],
): void {
  const size = level.tileSize;
  const column = cellOf(level, shadow.x);
  const across = shadow.x - column * size;

  // First list the y of every surface in line with the shadow.
  const tops = [];
  const lastRow = cellOf(level, shadow.y + REACH);
  for (let row = cellOf(level, shadow.y); row <= lastRow; row++) {
    const tile = tileInCell(level, column, row);
    if (tile === '#' || tile === '-') tops.push(row * size);
    if (tile === '/') tops.push(row * size + size - across);
    if (tile === '\\') tops.push(row * size + across);
  }
  for (const platform of platforms) {
    const { left, right, top } = sidesOf(platform);
    if (shadow.x >= left && shadow.x <= right) tops.push(top);
  }

  // Then keep the nearest one that is not above the feet.
  let nearest = shadow.y + REACH;
  for (const top of tops) {
    // The 0.001 allows for a rounding error while the fox stands.
    if (top > shadow.y - 0.001) nearest = Math.min(nearest, top);
  }
  shadow.y = nearest;
}
