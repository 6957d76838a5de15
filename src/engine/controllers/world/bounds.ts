import { clamp } from 'framestep';
import type { Box } from 'framestep';

/** Stops the camera from showing anything outside `bounds`. */
export function keepInside(camera: Box, bounds: Box): void {
  const spareX = bounds.width - camera.width;
  const spareY = bounds.height - camera.height;
  camera.left = limit(camera.left, bounds.left, spareX);
  camera.top = limit(camera.top, bounds.top, spareY);
}

/** `spare` is how much larger than the screen the level is. */
function limit(edge: number, start: number, spare: number): number {
  // A level that is smaller than the screen goes in its middle.
  if (spare < 0) return start + spare / 2;
  return clamp(edge, start, start + spare);
}
