import type { Actor, Strip } from 'framestep';

/** The origin, in px from the frame's left (0 to 32, step 1). */
const ORIGIN_X = 16;
/** The origin, in px from the frame's top (0 to 32, step 1). */
const ORIGIN_Y = 30;
/** The width of the box that collides, in px (2 to 32, step 2). */
const MASK_WIDTH = 12;

/** Places the picture and the mask at the actor's x and y. */
export function shape(actor: Actor, strip: Strip): void {
  // The strip has an origin already, so shift by the difference.
  actor.offsetX = strip.originX - ORIGIN_X;
  actor.offsetY = strip.originY - ORIGIN_Y;

  actor.mask = {
    left: -MASK_WIDTH / 2,
    top: -22,
    width: MASK_WIDTH,
    height: 22,
  };
}
