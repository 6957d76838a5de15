import { angleOf, stepX, stepY } from 'framestep';
import type { Input, Player } from 'framestep';

/** Speed, in px a second (30 to 180, step 30). */
const SKATE_SPEED = 60;

/** Runs once a tick. */
export function skate(player: Player, input: Input) {
  const { left, right, up, down } = input.held;
  if (input.pressed.dash) player.direction += 180;
  if (left !== right || up !== down) {
    const dx = Number(right) - Number(left);
    player.direction = angleOf(dx, Number(down) - Number(up));
    player.speed = SKATE_SPEED / 60;
  }
  player.vx = stepX(player.speed, player.direction);
  player.vy = stepY(player.speed, player.direction);
}
