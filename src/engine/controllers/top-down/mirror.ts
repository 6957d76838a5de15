import type { Actor, Sheet } from 'framestep';

/** The number of the facing for left. */
const LEFT = 2;

/** Runs after animate. Shows left as a mirror image of right. */
export function mirror(actor: Actor, sheet: Sheet): void {
  const strip = sheet[actor.animation];
  const length = strip.frames / strip.directions;

  actor.flipped = actor.facing === LEFT;
  // Right comes first in the strip, so keep only the local frame.
  if (actor.flipped) actor.frame %= length;
}
