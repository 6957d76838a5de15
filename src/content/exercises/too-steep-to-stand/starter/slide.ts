import { angleBetween, stepY } from 'framestep';
import type { Player } from 'framestep';

/** Runs on the ground, just before the slope pulls. */
export function slide(player: Player): void {
  // Change player.groundSpeed here.
}
