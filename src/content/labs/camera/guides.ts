import { debug } from 'framestep';
import type { Box, Player, Point } from 'framestep';
import { DEAD_ZONE_X, DEAD_ZONE_Y } from './camera';

/** Whether to draw the dead zone and the aim. */
const SHOW_GUIDES = true;

/** Shows what the camera is doing. A real game has no guides. */
export function drawGuides(camera: Box, player: Player, aim: Point) {
  const screenX = Math.round(player.x) - Math.round(camera.left);
  debug.watch('screenX', screenX);
  if (!SHOW_GUIDES) return;

  const left = camera.left + camera.width / 2 - DEAD_ZONE_X;
  const top = camera.top + camera.height / 2 - DEAD_ZONE_Y;
  const [right, bottom] = [
    left + DEAD_ZONE_X * 2,
    top + DEAD_ZONE_Y * 2,
  ];
  for (const x of [left, right]) debug.line(x, top, x, bottom, 'cyan');
  for (const y of [top, bottom]) debug.line(left, y, right, y, 'cyan');
  debug.line(Math.round(player.x), aim.y, aim.x, aim.y, 'yellow');
  debug.circle(aim.x, aim.y, 1, 'yellow');
}
