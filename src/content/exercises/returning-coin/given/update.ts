import { debug } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { animate } from './animate';
import { boomerang } from './boomerang';
import { collide } from './collide';
import { play } from './play';
import { steer } from './steer';

export function update(player: Player, input: Input, world: World) {
  steer(player, input);
  collide(player, world.level);
  boomerang(player, input, world);
  play(player, player.speed > 0 ? 'run' : 'idle');
  animate(player, world.sheet);

  const coin = world.actors[0];
  if (coin) coin.frame = Math.floor(world.tick / 3) % 6;
  const gap = coin && Math.hypot(coin.x - player.x, coin.y - player.y);
  debug.watch('distance', gap ?? 'none');
  debug.watch('coin state', coin?.state ?? 'none');
}
