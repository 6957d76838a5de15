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
  // Change shadow.y here.
}
