import type { Actor, Player } from 'framestep';

/** `coins` is a list. Each coin is an object with an `x`. */
export function chooseX(player: Player, coins: Actor[]) {
  // Look at each coin, and return the x of the nearest one.
  return player.x;
}
