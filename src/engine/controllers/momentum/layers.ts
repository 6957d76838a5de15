import { nearestLoop } from 'framestep';
import type { Level, Player } from 'framestep';

/** A loop's lower right quarter is solid only on this layer. */
const FRONT = 0;
/** Its lower left quarter is solid only on this layer. */
const BACK = 1;

/** The way into a loop crosses the way out, so only one is solid. */
export function switchLayer(player: Player, level: Level): void {
  const loop = nearestLoop(level, player.x, player.y);
  if (!loop) return;
  const dx = player.x - loop.x;
  const dy = player.y - loop.y;

  if (Math.hypot(dx, dy) > loop.outerRadius) {
    // Outside the loop: the nearer quarter must let you in.
    player.layer = dx < 0 ? FRONT : BACK;
  } else if (dy < 0) {
    // In the top half of the loop.
    player.layer = dx < 0 ? BACK : FRONT;
  }
}
