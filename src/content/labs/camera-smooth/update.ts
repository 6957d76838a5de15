import { debug } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { follow } from './camera';
import { runAndJump } from './run-and-jump';

/** Runs once a tick, and shows how far behind the camera is. */
export function update(player: Player, input: Input, world: World) {
  runAndJump(player, input, world);
  follow(world.camera, player);

  const middle = world.camera.left + world.camera.width / 2;
  const y = player.y - 40;
  debug.line(middle, y - 40, middle, player.y, 'cyan');
  debug.line(middle, y, player.x, y, 'yellow');
  debug.watch('behind', Number((player.x - middle).toFixed(1)));
}
