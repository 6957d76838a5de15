import type { Input, Player, World } from 'framestep';
import { accelerate } from './accelerate';
import { animate } from './animate';
import { collide } from './collide';
import { follow } from './follow';
import { fall, land } from './gravity';
import { pushOut } from './push-out';
import { showSensors } from './show-sensors';

/** Runs once a tick: change the speed, move, then find the ground. */
export function update(player: Player, input: Input, world: World) {
  accelerate(player, input);
  fall(player, input);

  collide(player, world.level);
  pushOut(player, world.level);
  land(player, world.level);

  animate(player, world.sheet);
  follow(player, world);
  showSensors(player, world.level);
}
