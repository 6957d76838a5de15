import { debug } from 'framestep';
import type { Player } from 'framestep';

/** The most dots that a trail keeps. */
const DOTS = 70;

/** Draws the last jump as dots: pink where the stop force pulled. */
export function trail(player: Player): void {
  if (!player.grounded) {
    if (!player.flying) player.dots = [];
    const colour = player.letGo && player.vy < 0 ? 'pink' : 'white';
    player.dots.push([player.x, player.y, colour]);
    player.dots = player.dots.slice(-DOTS);
  }
  player.flying = !player.grounded;

  for (const [x, y, colour] of player.dots ?? []) {
    debug.point(x, y, colour);
  }
}
