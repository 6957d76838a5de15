import { approach } from 'framestep';
import type { Input, Player } from 'framestep';

/** Runs on every tick, just before collide moves the player. */
export function fly(player: Player, input: Input): void {
  // Write your code here.
}
