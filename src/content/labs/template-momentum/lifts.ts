import { isSolid } from 'framestep';
import type { Actor, Player, World } from 'framestep';
import { movePlatforms } from './platforms';

/** Sensors see only tiles, so this keeps the player on platforms. */
export function rideLifts(player: Player, world: World): void {
  const lift = movePlatforms(world).find((each) => holds(each, player));
  if (!lift) return;

  const { width, height } = player.mask;
  const y = lift.y - height / 2;
  // A lift must not carry the player into a ceiling or a wall.
  if (isSolid(world.level, player.x, y - height / 2)) return;
  const side = player.x + lift.vx + (Math.sign(lift.vx) * width) / 2;
  if (!isSolid(world.level, side, y)) player.x += lift.vx;

  player.y = y;
  player.vy = 0;
  player.groundSpeed = player.vx;
  player.groundAngle = 0;
  player.grounded = true;
  player.jumping = false;
}

/** Whether the feet were above its top, and are now on or below it. */
function holds(lift: Actor, player: Player): boolean {
  // Stay on the ground, unless the lift is rising out of it.
  if (player.vy < 0 || (player.grounded && lift.vy >= 0)) return false;
  const feet = player.y + player.mask.height / 2;
  const oldTop = lift.y - lift.vy;
  const reach = (lift.mask.width + player.mask.width) / 2;
  return (
    Math.abs(player.x - lift.x) < reach &&
    feet - player.vy <= oldTop + 1 &&
    feet >= Math.min(lift.y, oldTop) - 0.01
  );
}
