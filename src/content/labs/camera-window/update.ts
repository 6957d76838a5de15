import { debug, levelBox } from 'framestep';
import type { Box, Colour, Input, Player, World } from 'framestep';
import { keepInside } from './bounds';
import { runAndJump } from './run-and-jump';

/** 1 keeps the camera inside the level (0 to 1, step 1). */
const USE_BOUNDS = 0;

/** Shows the whole level, with a small camera that moves over it. */
export function update(player: Player, input: Input, world: World) {
  runAndJump(player, input, world);

  const camera = { left: 0, top: 0, width: 96, height: 64 };
  camera.left = player.x - camera.width / 2;
  camera.top = player.y - camera.height / 2;
  if (USE_BOUNDS) keepInside(camera, levelBox(world.level));

  outline(levelBox(world.level), 'white');
  outline(camera, 'cyan');
  drawSum(camera, player);
}

/** Splits the player's x into two arrows, one after the other. */
function drawSum(camera: Box, player: Player): void {
  const [x, left] = [Math.round(player.x), Math.round(camera.left)];
  debug.arrow(0, -18, left, -18, 'pink');
  debug.text(Math.max(left / 2, 0), -28, `camera.left ${left}`, 'pink');
  debug.arrow(left, 24, x, 24, 'yellow');
  debug.text((left + x) / 2, 13, `screenX ${x - left}`, 'yellow');
  debug.line(left, -18, left, camera.top, 'pink');
  debug.line(x, 24, x, player.y - 30, 'yellow');
  debug.watch('camera.left', left);
  debug.watch('screenX', x - left);
}

function outline(box: Box, colour: Colour): void {
  const { left, top } = box;
  const [right, bottom] = [left + box.width, top + box.height];
  debug.line(left, top, right, top, colour);
  debug.line(right, top, right, bottom, colour);
  debug.line(right, bottom, left, bottom, colour);
  debug.line(left, bottom, left, top, colour);
}
