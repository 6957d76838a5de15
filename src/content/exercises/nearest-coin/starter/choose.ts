import type { Actor, Player } from 'framestep';

/** `coins` is a list. Each coin is an object with an `x`. */
export function chooseX(player: Player, coins: Actor[]) {
  const bestX = player.x;

  // Look at each coin here.

  return bestX;
}
