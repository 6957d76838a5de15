import type { Actor, Input, Level } from 'framestep';
import { blocked } from './move';
import { JUMP_SPEED } from './tuning';

/** How near a wall must be, in px (1 to 12, step 1). */
const WALL_REACH = 3;
/** Speed away from the wall, in px a tick (0 to 6, step 0.1). */
const WALL_KICK = 2.5;
/** Ticks with no steering after the jump (0 to 30, step 1). */
const LOCK_TICKS = 10;

/** In the air, a press jumps away from a wall that is near. */
export function wallJump(fox: Actor, input: Input, level: Level) {
  if (!input.pressed.jump) return;
  const left = blocked(fox, level, -WALL_REACH, 0);
  const right = blocked(fox, level, WALL_REACH, 0);
  if (!left && !right) return;

  fox.vx = left ? WALL_KICK : -WALL_KICK;
  fox.vy = -JUMP_SPEED;
  fox.lock = LOCK_TICKS;
}
