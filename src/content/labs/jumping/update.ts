import type { Input, Player, World } from 'framestep';
import { animate } from './animate';
import { fall, takeOff } from './arc';
import { collide } from './collide';
import { lowerPicture } from './picture';
import { movePlatforms } from './platforms';
import { pose } from './pose';
import { pushOut } from './push-out';
import { ride } from './ride';
import { run } from './run';
import { trail } from './trail';

/** Runs once a tick: change the speeds, then move. */
export function update(player: Player, input: Input, world: World) {
  run(player, input);
  if (player.grounded && input.pressed.jump) takeOff(player);
  fall(player, input);

  pushOut(player, world.level);
  const platforms = movePlatforms(world);
  ride(player, world.level, platforms);
  collide(player, world.level, platforms);

  pose(player, input);
  animate(player, world.sheet);
  lowerPicture(player, world.level);
  trail(player);
}
