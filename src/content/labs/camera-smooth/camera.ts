import type { Box, Player } from 'framestep';

/** The part of the distance to move (0.02 to 1, step 0.01). */
const SMOOTHING = 0.1;

/** Moves the camera a part of the way to its target. */
export function follow(camera: Box, player: Player): void {
  const target = player.x - camera.width / 2;
  camera.left = lerp(camera.left, target, SMOOTHING);
}

/** An `amount` of 0 gives `from`, and 1 gives `to`. */
function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}
