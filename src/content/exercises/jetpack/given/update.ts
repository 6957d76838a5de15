import { debug } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { animate } from './animate';
import { collide } from './collide';
import { fly } from './fly';
import { pose } from './pose';

export function update(player: Player, input: Input, world: World) {
  fly(player, input);
  collide(player, world.level);

  pose(player, input);
  animate(player, world.sheet);
  debug.text(player.x, player.y - 36, `fuel ${player.fuel}`, 'yellow');
}
