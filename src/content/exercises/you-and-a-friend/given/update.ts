import { debug, drawLayer, levelBox } from 'framestep';
import type { Actor, Box, Input, Player, World } from 'framestep';
import { runAndJump } from './run-and-jump';
import { spin } from './things';
import { showBoth } from './view';

/** Runs once a tick: the two foxes, then the sky, then your code. */
export function update(player: Player, input: Input, world: World) {
  const [friend] = world.actors;
  const level = levelBox(world.level);
  runAndJump(player, input, world);
  walk(friend, level);
  spin(friend, world);

  drawLayer('sky', 0);
  showBoth(world.camera, player, friend, level);
  debug.watch('camera.left', world.camera.left);
}

/** The friend walks from one end of the level to the other. */
function walk(friend: Actor, level: Box): void {
  friend.x += friend.vx;
  const x = friend.x - level.left;
  if (x < 24 || x > level.width - 24) friend.vx = -friend.vx;
  friend.flipped = friend.vx < 0;
}
