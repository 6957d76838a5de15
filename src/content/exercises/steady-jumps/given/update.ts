import { debug } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { follow } from './follow';
import { followHeight } from './height';
import { runAndJump } from './run-and-jump';

/** Runs once a tick, and draws the two lines that the brief names. */
export function update(player: Player, input: Input, world: World) {
  runAndJump(player, input, world);
  follow(player, world);
  followHeight(world.camera, player);

  const { left, top, width, height } = world.camera;
  const middle = Math.round(top) + height / 2;
  debug.line(left, middle + 32, left + width, middle + 32, 'cyan');
  debug.line(left, middle + 64, left + width, middle + 64, 'red');
  debug.watch('camera.top', top);
}
