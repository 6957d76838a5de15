import type { Input, Player, World } from 'framestep';
import { animate } from './animate';
import { collide } from './collide';
import { jump } from './jump';
import { movePlatforms } from './platforms';
import { pose } from './pose';
import { ride } from './ride';
import { show } from './show';
import { walk } from './walk';

/** Runs once a tick: the floor moves the fox, then it moves itself. */
export function update(player: Player, input: Input, world: World) {
  const { level } = world;
  walk(player, input);
  jump(player, input);

  const platforms = movePlatforms(world);
  ride(player, level, platforms);
  collide(player, level, platforms);

  pose(player, input);
  animate(player, world.sheet);
  show(player, { level, platforms });
}
