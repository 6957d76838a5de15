import { stepX, stepY } from 'framestep';
import type { Actor, Level } from 'framestep';
import { collide } from './collide';

/**
 * Moves an actor for one tick, with its `speed` and `direction`.
 * Returns true if it hits a wall.
 */
export function travel(actor: Actor, level: Level): boolean {
  actor.vx = stepX(actor.speed, actor.direction);
  actor.vy = stepY(actor.speed, actor.direction);
  const hit = collide(actor, level);
  return hit.left || hit.right || hit.up || hit.down;
}
