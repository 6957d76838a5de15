import type { Input, Player, World } from 'framestep';
import { follow } from './camera';
import { drawGuides } from './guides';
import { runAndJump } from './run-and-jump';

/** Runs once a tick. The camera moves after the player does. */
export function update(player: Player, input: Input, world: World) {
  runAndJump(player, input, world);
  const aim = follow(world.camera, player, world.level);
  drawGuides(world.camera, player, aim);
}
