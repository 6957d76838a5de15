import { clamp, drawLayer, LAYER_WIDTH } from 'framestep';
import type { Actor, Box } from 'framestep';

/** Runs once a tick, after both foxes have moved. */
export function showBoth(
  camera: Box,
  player: Actor,
  friend: Actor,
  level: Box,
): void {
  const lead = clamp((friend.x - player.x) / 2, -120, 120);
  const left = Math.round(player.x) + Math.round(lead) - 160;
  const right = Math.min(left + 320, level.left + level.width);
  camera.left = Math.max(right - 320, level.left);

  const slid = (camera.left - level.left) / 2;
  const first = Math.floor(slid / LAYER_WIDTH) * LAYER_WIDTH - slid;
  drawLayer('near', first);
  drawLayer('near', first + LAYER_WIDTH);
}
