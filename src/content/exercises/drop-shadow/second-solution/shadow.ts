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
  const end = shadow.y + REACH;
  while (shadow.y < end && !onSurface(shadow, level, platforms)) {
    shadow.y += 0.75;
  }
}

/** Whether a surface is at this point, or just below it. */
function onSurface({ x, y }: Point, level: Level, platforms: Body[]) {
  const isNear = (top: number) => top - y > -0.01 && top - y < 0.8;
  const size = level.tileSize;
  const column = cellOf(level, x);
  const row = cellOf(level, y + 0.8);
  const tile = tileInCell(level, column, row);
  if (tile === '/') return y > (row + column + 1) * size - x - 0.8;
  if (tile === '\\') return y > (row - column) * size + x - 0.8;
  if (tile !== '.' && isNear(row * size)) return true;
  return platforms
    .map(sidesOf)
    .some(
      ({ left, right, top }) => x > left && x < right && isNear(top),
    );
}
