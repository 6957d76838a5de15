import type { Input, Player } from 'framestep';

/** Runs first on each tick. Return true during the move. */
export function groundPound(fox: Player, input: Input): boolean {
  return false;
}
