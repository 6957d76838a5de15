import { angleOf, stepX, stepY } from 'framestep';
import type { Input, Player } from 'framestep';

/** Speed, in px a second (30 to 180, step 30). */
const SKATE_SPEED = 60;

/** Runs once a tick. */
export function skate(player: Player, input: Input) {
  // Write your code here.
}
