import type { Actor, Player } from 'framestep';

/** `coins` is a list. Each coin is an object with an `x`. */
export function chooseX(player: Player, coins: Actor[]) {
  if (coins.length === 0) return player.x;

  let best = coins[0].x;
  for (let i = 1; i < coins.length; i++) {
    const x = coins[i].x;
    if (Math.abs(x - player.x) < Math.abs(best - player.x)) best = x;
  }
  return best;
}
