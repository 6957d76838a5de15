import { clamp, remove } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { chooseX } from './choose';

const SPEED = 2;

export function update(player: Player, input: Input, world: World) {
  const x = chooseX(player, world.actors);
  if (!Number.isFinite(x)) {
    throw new Error(`chooseX must return a number, but it gave ${x}.`);
  }
  player.x += clamp(x - player.x, -SPEED, SPEED);
  if (x !== player.x) player.flipped = x < player.x;

  for (const coin of world.actors) {
    if (Math.abs(coin.x - player.x) < 1) remove(world, coin);
  }
}
