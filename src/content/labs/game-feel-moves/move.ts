import type { Actor, Input, Level } from 'framestep';
import { collide } from './collide';

/** 1 for right, -1 for left, and 0 for neither or both. */
export function pushOf(input: Input): number {
  return Number(input.held.right) - Number(input.held.left);
}

/** Whether a step would hit something. Only a copy takes the step. */
export function blocked(
  fox: Actor,
  level: Level,
  vx: number,
  vy: number,
) {
  const { x, y, mask } = fox;
  const hit = collide({ x, y, vx, vy, mask }, level);
  return hit.left || hit.right || hit.up || hit.down;
}

/** Moves by the velocity, then checks for a floor. */
export function move(fox: Actor, level: Level): void {
  collide(fox, level);
  fox.grounded = fox.vy >= 0 && blocked(fox, level, 0, 0.001);
}
