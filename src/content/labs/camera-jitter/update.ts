import { debug } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { follow } from './camera';
import { runAndJump } from './run-and-jump';

/** Runs once a tick, and reports where the stage will draw the fox. */
export function update(player: Player, input: Input, world: World) {
  runAndJump(player, input, world);
  follow(world.camera, player);

  const left = Math.round(world.camera.left);
  const screenX = Math.round(player.x) - left;
  debug.watch('shake', screenX - (player.screenX ?? screenX));
  debug.watch('camera.left', world.camera.left);
  player.screenX = screenX;

  // This mark is fixed to the screen, so it makes a shake easy to see.
  debug.line(left + 60, 30, left + 60, 48, 'cyan');
}
