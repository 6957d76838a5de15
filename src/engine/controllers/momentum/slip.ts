import type { Player } from 'framestep';
import { modeOf } from './body';
import { leaveGround } from './jump';

/** A slower player falls off a wall, in px a tick (0 to 12). */
const SLIP_SPEED = 2.5;
/** How long a slip ignores left and right, in ticks (0 to 90). */
const CONTROL_LOCK_TICKS = 30;

/** Makes a slow player fall from a wall or a ceiling. */
export function slip(player: Player): void {
  // Without the lock, holding forward would climb again at once.
  if (player.controlLock > 0) {
    player.controlLock--;
    return;
  }
  const steep = modeOf(player.groundAngle) !== 'floor';
  if (steep && Math.abs(player.groundSpeed) < SLIP_SPEED) {
    leaveGround(player);
    player.groundSpeed = 0;
    player.controlLock = CONTROL_LOCK_TICKS;
  }
}
