import { clamp, drawLayer, LAYER_WIDTH } from 'framestep';
import type { Actor, Box } from 'framestep';

/** Runs once a tick, after both foxes have moved. */
export function showBoth(
  camera: Box,
  player: Actor,
  friend: Actor,
  level: Box,
): void {
  // Set camera.left, and then draw the mountains.
}
