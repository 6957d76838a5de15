import { debug, spawn, TICKS_PER_SECOND } from 'framestep';
import type { Actor, World } from 'framestep';
import { STEP_TICKS } from './animate';
import { lengthOf } from './clip';
import { CLIPS } from './clips';

/** The timeline's place on the stage, and its size, in px. */
const LEFT = 14;
const TOP = 20;
const HEIGHT = 32;
const WIDEST_STEP = 29;
/** The least room that a label or a repeated picture needs, in px. */
const ROOM = 26;

/** Draws the actor's clip, with each frame as wide as its hold. */
export function drawTimeline(
  { animation }: Actor,
  world: World,
  playhead: number,
): void {
  const { camera } = world;
  const clip = CLIPS[animation];
  const length = lengthOf(clip);
  const room = camera.width - 2 * LEFT;
  const step = Math.min(WIDEST_STEP, room / Math.max(length, 1));
  const [left, top] = [camera.left + LEFT, camera.top + TOP];
  const { height, originY } = world.sheet[animation];
  const y =
    top + Math.min(HEIGHT - 2, HEIGHT / 2 + originY - height / 2);
  // The same EPSILON as in animate, so that both pick the same frame.
  const time = Math.min(playhead + 1e-9, length - 1e-9);

  world.actors = [];
  let start = 0;
  clip.frames.forEach((frame, key) => {
    const hold = clip.holds[key];
    const [x, width] = [left + start * step, hold * step];
    debug.box(x, top, width, HEIGHT);
    if (time >= start && time < start + hold) {
      debug.fill(x, top, width, HEIGHT, 'yellow');
    }
    const picture = { animation, frame, y };
    if (step < ROOM) spawn(world, { ...picture, x: x + width / 2 });
    for (let held = 0; step >= ROOM && held < hold; held++) {
      const alpha = held === 0 ? 1 : 0.3;
      spawn(world, { ...picture, x: x + (held + 0.5) * step, alpha });
    }
    start += hold;
  });

  const every = Math.ceil(ROOM / step);
  for (let at = 0; at <= length; at += every) {
    const seconds = (at * STEP_TICKS) / TICKS_PER_SECOND;
    const text = Number(seconds.toFixed(2));
    debug.text(left + at * step, top + HEIGHT + 7, text);
  }
  const x = left + time * step;
  debug.arrow(x, top - 7, x, top - 1, 'pink');
  const title = `${animation}: ${clip.loop ? 'loops' : 'plays once'}`;
  debug.text(camera.left + camera.width / 2, top - 13, title);
}
