import type { Actor, Player } from 'framestep';

/** `coins` is a list. Each coin is an object with an `x`. */
export function chooseX(player: Player, coins: Actor[]) {
  let bestX = player.x;
  let bestDistance = 1000;

  for (const coin of coins) {
    const distance = Math.abs(coin.x - player.x);
    if (distance < bestDistance) {
      bestDistance = distance;
      bestX = coin.x;
    }
  }

  return bestX;
}
