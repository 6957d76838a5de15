import { angleBetween, TICKS_PER_SECOND, wrapAngle } from 'framestep';
import type { Actor, Sheet } from 'framestep';

/** How fast the strip plays: 1 is its normal speed (0 to 4). */
const PLAY_RATE = 1;
/** How far past a diagonal a turn waits, in degrees (0 to 40). */
const STICKINESS = 10;

/** The strip holds right, up, left and down, in that order. */
const DIRECTIONS = 4;
/** Six sixths add up to 0.9999999999999999. This makes it 1. */
const EPSILON = 1e-9;

/** Picks this tick's frame, then advances the animation. */
export function animate(actor: Actor, sheet: Sheet): void {
  const strip = sheet[actor.animation];
  const length = strip.frames / DIRECTIONS;

  actor.facing = chooseFacing(actor.direction, actor.facing);
  const local = Math.floor(actor.localFrame + EPSILON) % length;
  actor.frame = actor.facing * length + local;

  actor.localFrame += (PLAY_RATE * strip.fps) / TICKS_PER_SECOND;
  actor.animationEnded = actor.localFrame + EPSILON >= length;
  if (actor.animationEnded) actor.localFrame -= length;
}

/** Keeps the old facing until the direction has clearly left it. */
export function chooseFacing(direction: number, old: number): number {
  const slice = 360 / DIRECTIONS;
  const turn = angleBetween(direction, old * slice);
  if (turn < slice / 2 + STICKINESS) return old;

  // Angles just below 360 round up to 4, which is right again.
  return Math.round(wrapAngle(direction) / slice) % DIRECTIONS;
}
