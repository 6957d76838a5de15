import type { Input, Player } from 'framestep';
import { setRolling } from './body';
import { MIN_ROLL_SPEED } from './roll';

/** The launch speed with no charge, in px a tick (0 to 16). */
const SPIN_DASH_SPEED = 8;
/** The charge that each press of jump adds (0 to 8). */
const CHARGE_PER_PRESS = 2;
/** The most charge that the player can hold (0 to 16). */
const MAX_CHARGE = 8;
/** The share of the charge that is lost each tick (0 to 0.5). */
const CHARGE_DECAY = 1 / 32;

/**
 * Hold down, tap jump to charge, and release down to start.
 * Returns true if the spin dash has used this tick.
 */
export function spinDash(player: Player, input: Input): boolean {
  const still = Math.abs(player.groundSpeed) < MIN_ROLL_SPEED;
  const tapped = input.held.down && input.pressed.jump;
  if (tapped && still && !player.rolling) {
    player.charging = true;
    player.groundSpeed = player.vx = player.vy = 0;
    setRolling(player, true);
  }
  if (!player.charging) return false;

  if (input.held.down) {
    player.charge -= player.charge * CHARGE_DECAY;
    if (tapped) player.charge += CHARGE_PER_PRESS;
    player.charge = Math.min(player.charge, MAX_CHARGE);
  } else {
    const speed = SPIN_DASH_SPEED + Math.floor(player.charge) / 2;
    player.groundSpeed = player.direction === 180 ? -speed : speed;
    player.charging = false;
    player.charge = 0;
  }
  return true;
}
