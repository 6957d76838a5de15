import { clamp, drawLayer, LAYER_WIDTH } from 'framestep';
import type { Actor, Box } from 'framestep';

/** How far the player may be from the middle of the screen, in px. */
const REACH = 120;
const NEAR_RATE = 0.5;

/** Runs once a tick, after both foxes have moved. */
export function showBoth(
  camera: Box,
  player: Actor,
  friend: Actor,
  level: Box,
): void {
  const halfway = (player.x + friend.x) / 2;
  const aim = clamp(halfway, player.x - REACH, player.x + REACH);

  // The bounds come last, so that no other rule can undo them.
  const last = level.left + level.width - camera.width;
  camera.left = clamp(aim - camera.width / 2, level.left, last);

  const slid = camera.left * NEAR_RATE;
  const shift = ((slid % LAYER_WIDTH) + LAYER_WIDTH) % LAYER_WIDTH;
  for (let x = -shift; x < camera.width; x += LAYER_WIDTH) {
    drawLayer('near', x);
  }
}
