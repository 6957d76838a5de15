import { clamp, levelBox } from 'framestep';
import type { Player, World } from 'framestep';

/** Half of the dead zone's size, in px (0 to 80, step 1). */
const CAMERA_SLACK = 20;

/** Keeps the camera near the player, and inside the level. */
export function track(player: Player, world: World): void {
  const { camera } = world;
  const level = levelBox(world.level);
  // Rounded as the picture is, or the player shakes on the screen.
  const x = Math.round(player.x) - camera.width / 2;
  const y = Math.round(player.y) - camera.height / 2;

  const left = clamp(camera.left, x - CAMERA_SLACK, x + CAMERA_SLACK);
  const top = clamp(camera.top, y - CAMERA_SLACK, y + CAMERA_SLACK);
  camera.left = limit(left, level.left, level.width - camera.width);
  camera.top = limit(top, level.top, level.height - camera.height);
}

/** `spare` is how much larger than the screen the level is. */
function limit(edge: number, start: number, spare: number): number {
  if (spare < 0) return start + spare / 2;
  return clamp(edge, start, start + spare);
}
