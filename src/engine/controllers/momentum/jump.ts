import { stepX, stepY } from 'framestep';
import type { Input, Player } from 'framestep';

/** A jump's speed away from the ground, in px a tick (0 to 12). */
const JUMP_SPEED = 6.5;
/** The fastest rise after jump is released, in px a tick (0 to 12). */
const JUMP_RELEASE_SPEED = 4;

/** Pushes at 90 degrees to the ground, and adds the run. */
export function jump(player: Player): void {
  const { groundSpeed, groundAngle } = player;
  const away = groundAngle + 90;
  player.vx = stepX(groundSpeed, groundAngle) + stepX(JUMP_SPEED, away);
  player.vy = stepY(groundSpeed, groundAngle) + stepY(JUMP_SPEED, away);
  player.jumping = true;
  leaveGround(player);
}

/** An early release lowers a jump, but not a flight from a ramp. */
export function cutJump(player: Player, input: Input): void {
  if (player.jumping && !input.held.jump) {
    player.vy = Math.max(player.vy, -JUMP_RELEASE_SPEED);
  }
}

/** In the air, the feet always point down. */
export function leaveGround(player: Player): void {
  player.grounded = false;
  player.groundAngle = 0;
}
