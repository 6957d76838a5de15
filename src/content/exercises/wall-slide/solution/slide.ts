import type { Hit, Player } from 'framestep';

/** The fastest fall beside a wall, in px a tick. */
const SLIDE_SPEED = 1;

/** Runs on every tick, after collide has moved the fox. */
export function slide(player: Player, hit: Hit): void {
  const onWall = hit.left || hit.right;
  // A rising fox has a negative vy, so this does not change a jump.
  if (onWall && player.vy > SLIDE_SPEED) player.vy = SLIDE_SPEED;
}
