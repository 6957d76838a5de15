import { clamp } from 'framestep';
import type { Box, Player } from 'framestep';

/** From the middle of the screen down to the cyan line, in px. */
const REST = 32;
/** From the middle down to the red line, in px. */
const LOWEST = 64;
/** The camera's top speed on the ground, in px a tick. */
const GLIDE = 2;

/** Runs after the player has moved. It sets `camera.top`. */
export function followHeight(camera: Box, player: Player): void {
  // This top would put the feet in the middle of the screen.
  const centred = player.y - camera.height / 2;
  if (player.grounded) player.restingTop = centred - REST;
  const gap = (player.restingTop ?? camera.top) - camera.top;
  camera.top += clamp(gap * 0.3, -GLIDE, GLIDE);
  if (camera.top < centred - LOWEST) {
    camera.top = centred - LOWEST;
    player.restingTop = camera.top;
  }
}
