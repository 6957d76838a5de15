import type { Hit, Player } from 'framestep';

/** The fastest fall beside a wall, in px a tick. */
const SLIDE_SPEED = 1;

/** Runs on every tick, after collide has moved the fox. */
export function slide(player: Player, hit: Hit): void {
  // Change player.vy here, if the fox pushes against a wall.
}
