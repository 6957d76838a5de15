import type { Hit, Player } from 'framestep';

/** The fastest fall beside a wall, in px a tick. */
const SLIDE_SPEED = 1;

/** Runs on every tick, after collide has moved the fox. */
export function slide(player: Player, hit: Hit): void {
  if (player.grounded || player.vy < 0) return;
  if (!hit.left && !hit.right) return;
  player.vy = 0.75 * SLIDE_SPEED;
}
