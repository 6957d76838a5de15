import { TICKS_PER_SECOND } from 'framestep';
import type { Actor, Sheet } from 'framestep';
import { chooseFacing } from './facing';
import { sprites } from './sprites';

/** How fast animations play: 1 is normal (0.25 to 3, step 0.25). */
const PLAY_RATE = 1;
/** Six sixths add up to 0.9999999999999999. This makes it 1. */
const EPSILON = 1e-9;

/** Finds the frame for this state and facing, and then advances. */
export function animate(actor: Actor, sheet: Sheet): void {
  const sprite = sprites[actor.state];
  if (!sprite) throw new Error(`sprites.ts has no '${actor.state}'.`);

  // A new state starts from its first picture.
  if (actor.state !== actor.shownState) actor.localFrame = 0;
  actor.shownState = actor.state;

  actor.facing = chooseFacing(actor.direction, actor.facing);
  const local = Math.floor(actor.localFrame + EPSILON) % sprite.length;
  actor.animation = sprite.strip;
  actor.frame = sprite.first[actor.facing] + local;

  const fps = sprite.fps ?? sheet[sprite.strip].fps;
  actor.localFrame += (PLAY_RATE * fps) / TICKS_PER_SECOND;
  actor.animationEnded = actor.localFrame + EPSILON >= sprite.length;
  if (actor.animationEnded) actor.localFrame -= sprite.length;
}
