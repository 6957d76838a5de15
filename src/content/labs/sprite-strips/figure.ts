import { clamp, debug, spawn } from 'framestep';
import type { Actor, World } from 'framestep';

/** From the top of the stage to the top of the strip, in px. */
const MARGIN = 20;

/** Draws the strip in the sky, with a playhead above it. */
export function drawStrip(
  { animation, frame: shown }: Actor,
  world: World,
  playhead: number,
): void {
  const { camera, sheet } = world;
  const { frames, width, height, originX, originY } = sheet[animation];
  const left = camera.left + (camera.width - frames * width) / 2;
  const top = camera.top + MARGIN;

  world.actors = [];
  for (let frame = 0; frame < frames; frame++) {
    const x = left + frame * width;
    const colour = frame === shown ? 'yellow' : 'white';
    spawn(world, {
      animation,
      frame,
      x: x + originX,
      y: top + originY,
    });
    debug.box(x, top, width, height);
    debug.text(x + width / 2, top + height + 8, frame, colour);
    if (frame === shown) debug.fill(x, top, width, height, colour);
  }

  // A playhead that has left the strip waits just outside it.
  const place = clamp(playhead, -0.3, frames + 0.3);
  const x = left + place * width;
  debug.arrow(x, top - 12, x, top - 1, 'pink');
}
