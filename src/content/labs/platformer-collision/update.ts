import type { Input, Player, World } from 'framestep';
import { animate } from './animate';
import { collide } from './collide';
import { jump } from './jump';
import { lowerPicture } from './picture';
import { movePlatforms } from './platforms';
import { pose } from './pose';
import { pushOut } from './push-out';
import { ride } from './ride';
import { walk } from './walk';

/** Runs once a tick: the floor moves the fox, then it moves itself. */
export function update(player: Player, input: Input, world: World) {
  walk(player, input);
  jump(player, input);

  pushOut(player, world.level);
  const platforms = movePlatforms(world);
  ride(player, world.level, platforms);
  collide(player, world.level, platforms);

  pose(player, input);
  animate(player, world.sheet);
  lowerPicture(player, world.level);
}
