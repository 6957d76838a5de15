import type { Actor } from 'framestep';

/** How far down to move each frame, in px. Frame 0 is first. */
const DROPS = [0, 0, 0, 0, 0, 0, 0, 0];

/** Moves the picture, but not the position or the mask. */
export function align(actor: Actor): void {
  actor.offsetY = DROPS[actor.frame];
}
