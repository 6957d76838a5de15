import { angleOf, approach, remove, spawn } from 'framestep';
import { stepX, stepY } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { FRICTION, THROW_SPEED } from './numbers';
import { RETURN_SPEED, WAIT_TICKS } from './numbers';
import { travel } from './travel';

/** Runs on every tick. The coin is the only actor in the world. */
export function boomerang(player: Player, input: Input, world: World) {
  const coin = world.actors[0];
  if (!coin) {
    if (input.pressed.attack) throwCoin(player, world);
    return;
  }

  switch (coin.state) {
    case 'out': {
      const hit = travel(coin, world.level);
      coin.speed = approach(coin.speed, 0, FRICTION);
      if (hit || coin.speed === 0) coin.state = 'wait';
      break;
    }

    case 'wait':
      coin.wait -= 1;
      if (coin.wait <= 0) coin.state = 'back';
      break;

    case 'back': {
      // The fox can move, so aim again on every tick.
      const dx = player.x - coin.x;
      const dy = player.y - coin.y;
      coin.direction = angleOf(dx, dy);
      coin.x += stepX(RETURN_SPEED, coin.direction);
      coin.y += stepY(RETURN_SPEED, coin.direction);
      if (Math.hypot(dx, dy) <= 6) remove(world, coin);
      break;
    }
  }
}

function throwCoin(player: Player, world: World): void {
  spawn(world, {
    x: player.x,
    y: player.y,
    direction: player.direction,
    speed: THROW_SPEED,
    animation: 'coin',
    state: 'out',
    wait: WAIT_TICKS,
  });
}
