import { approach } from 'framestep';
import type { Input, Player } from 'framestep';
import { ACCELERATION, BRAKING, FRICTION } from './numbers';
import { RUN_SPEED, SPRINT_SPEED } from './numbers';

/** Changes the speed along the ground. Moving comes afterwards. */
export function accelerate(player: Player, input: Input): void {
  const push = Number(input.held.right) - Number(input.held.left);
  const top = input.held.dash ? SPRINT_SPEED : RUN_SPEED;

  if (push === 0) {
    player.vx = approach(player.vx, 0, FRICTION);
  } else if (push * player.vx < 0) {
    player.vx = approach(player.vx, 0, BRAKING);
  } else if (Math.abs(player.vx) < top) {
    player.vx = approach(player.vx, push * top, ACCELERATION);
  } else {
    // Too fast for this top speed, so slow down to it.
    player.vx = approach(player.vx, push * top, FRICTION);
  }
}
