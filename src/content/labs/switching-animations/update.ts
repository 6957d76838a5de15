import type { Input, Player, World } from 'framestep';
import { animate } from './animate';
import { collide } from './collide';
import { mirror } from './mirror';
import { touchProps } from './props';
import { playPose } from './sets';
import { steer } from './steer';

/** Runs once a tick: decide, move, then choose the picture. */
export function update(player: Player, input: Input, world: World) {
  steer(player, input);
  collide(player, world.level);
  touchProps(player, world);

  // collide has removed any speed that a wall stopped.
  const moving = player.vx !== 0 || player.vy !== 0;
  playPose(player, moving ? 'run' : 'idle');
  animate(player, world.sheet);
  mirror(player, world.sheet);
}
