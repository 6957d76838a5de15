import type { Player } from 'framestep';

/** Runs at the end of every tick. */
export function countLoops(player: Player): void {
  // Add 1 to player.loops for each complete loop.
}
