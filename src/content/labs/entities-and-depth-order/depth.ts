import type { Actor } from 'framestep';

/** A greater depth is in front. If equal, the player is in front. */
export function setDepths(actors: Actor[]): void {
  for (const actor of actors) {
    actor.depth = 0;
  }
}
