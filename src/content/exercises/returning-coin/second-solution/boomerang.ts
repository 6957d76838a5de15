import { angleOf, remove, spawn } from 'framestep';
import { startTimer, ticksLeft } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { FRICTION, THROW_SPEED } from './numbers';
import { RETURN_SPEED, WAIT_TICKS } from './numbers';
import { travel } from './travel';

/** Moves on the tick of the press, and slows before it moves. */
export function boomerang(player: Player, input: Input, world: World) {
  if (input.pressed.attack && world.actors.length === 0) {
    const { x, y, direction } = player;
    const speed = THROW_SPEED;
    spawn(world, { x, y, direction, speed, animation: 'coin' });
  }
  for (const coin of world.actors) {
    if (!coin.stopped) {
      coin.speed = Math.max(coin.speed - FRICTION, 0);
      coin.stopped = travel(coin, world.level) || coin.speed === 0;
      startTimer(world, 'wait', WAIT_TICKS);
    } else if (ticksLeft(world, 'wait') === 0) {
      coin.direction = angleOf(player.x - coin.x, player.y - coin.y);
      coin.speed = RETURN_SPEED;
      travel(coin, world.level);
      const gap = Math.hypot(player.x - coin.x, player.y - coin.y);
      if (gap <= 6) remove(world, coin);
    }
  }
}
