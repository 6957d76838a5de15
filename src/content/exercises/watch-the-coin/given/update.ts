import { angleOf, debug, spawn } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { guard } from './guard';

export function update(fox: Player, input: Input, world: World) {
  const coin = input.pointer ?? { x: fox.x + 70, y: fox.y };
  world.actors = [];
  spawn(world, { animation: 'coin', x: coin.x, y: coin.y });
  debug.circle(fox.x, fox.y, 40);

  const dx = coin.x - fox.x;
  const dy = coin.y - fox.y;
  const angle = angleOf(dx, dy);
  const direction = angle > 180 ? angle - 360 : angle;
  const distance = Math.hypot(dx, dy);
  debug.watch('direction', direction);
  debug.watch('distance', distance);

  guard(fox, direction, distance);
}
