import { angleBetween, TICKS_PER_SECOND } from 'framestep';
import type { Actor, Sheet } from 'framestep';

/** How fast the strip plays: 1 is its normal speed (0 to 4). */
const PLAY_RATE = 1;

/** Picks this tick's frame, from a strip of four directions or one. */
export function animate(actor: Actor, sheet: Sheet): void {
  const { frames, directions, fps } = sheet[actor.animation];
  const length = frames / directions;

  // On a diagonal the old facing is still correct, so keep it.
  if (angleBetween(actor.direction, actor.facing * 90) > 50) {
    actor.facing = Math.round(actor.direction / 90) % 4;
  }
  // A strip of one direction faces right, and is mirrored for left.
  if (directions > 1) actor.flipped = false;
  else if (actor.vx !== 0) actor.flipped = actor.vx < 0;

  const first = (actor.facing % directions) * length;
  actor.frame = first + (Math.floor(actor.localFrame) % length);
  actor.localFrame += (PLAY_RATE * fps) / TICKS_PER_SECOND;
  actor.localFrame %= length;
}
