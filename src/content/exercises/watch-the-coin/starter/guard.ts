import { TICKS_PER_SECOND, wrapAngle } from 'framestep';
import type { Actor } from 'framestep';
import { play } from './play';

/** The fox attacks a coin that is nearer than this, in px. */
const REACH = 40;

/** Runs on each tick, with the direction and distance to the coin. */
export function guard(
  fox: Actor,
  direction: number,
  distance: number,
): void {
  // Write your code here.
}
