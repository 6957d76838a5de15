import type { Input, Player, World } from 'framestep';
import { showWalk } from './show-walk';
import { skate } from './skate';

export function update(player: Player, input: Input, world: World) {
  skate(player, input);
  player.x += player.vx;
  player.y += player.vy;
  showWalk(player, world.sheet);
}
