import { angleOf, stepX, stepY } from 'framestep';
import type { Input, Player } from 'framestep';

/** Speed, in px a second (30 to 180, step 30). */
const SKATE_SPEED = 60;

/** Runs once a tick. */
export function skate(player: Player, input: Input) {
  const dx = Number(input.held.right) - Number(input.held.left);
  const dy = Number(input.held.down) - Number(input.held.up);
  const length = Math.hypot(dx, dy);
  const speed = SKATE_SPEED / 60;

  if (length > 0) {
    player.vx = (dx / length) * speed;
    player.vy = (dy / length) * speed;
  } else if (input.pressed.dash) {
    player.vx = -player.vx;
    player.vy = -player.vy;
  }
}
