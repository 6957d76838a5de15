import { clamp, levelBox } from 'framestep';
import type { Box, Level, Player, Point } from 'framestep';
import { keepInside } from './bounds';
import { lookAhead } from './look-ahead';

/** From the middle to each side, in px (0 to 80, step 1). */
export const DEAD_ZONE_X = 16;
/** From the middle to the top or bottom, in px (0 to 60, step 1). */
export const DEAD_ZONE_Y = 24;
/** From the feet up to the point that is watched, in px. */
const AIM_HEIGHT = 8;

/** Moves the camera, and returns the point that it aimed at. */
export function follow(camera: Box, player: Player, level: Level) {
  const lead = lookAhead(player);
  // Round each part separately, or the player shakes on the screen.
  const x = Math.round(player.x) + Math.round(lead);
  const y = Math.round(player.y) - AIM_HEIGHT;

  keepInZone(camera, { x, y });
  keepInside(camera, levelBox(level));
  return { x, y };
}

/** Moves the shortest distance that puts the aim in the dead zone. */
function keepInZone(camera: Box, aim: Point): void {
  // Where the camera would be with the aim exactly in the middle.
  const x = aim.x - camera.width / 2;
  const y = aim.y - camera.height / 2;
  camera.left = clamp(camera.left, x - DEAD_ZONE_X, x + DEAD_ZONE_X);
  camera.top = clamp(camera.top, y - DEAD_ZONE_Y, y + DEAD_ZONE_Y);
}
