import { debug, remove, spawn, stepX, stepY } from 'framestep';
import type { Player, World } from 'framestep';

/** How fast a thrown coin flies, in px a tick. */
const COIN_SPEED = 3;
/** How long it stays in the air, in ticks. */
const FLIGHT = 30;

/** Throws one coin in the fox's direction. */
export function throwCoin(player: Player, world: World): void {
  player.thrown = (player.thrown ?? 0) + 1;
  // Use different angles, so that you can see every coin.
  const direction = player.direction + 14 * Math.sin(player.thrown * 2);
  spawn(world, {
    animation: 'coin',
    x: player.x,
    y: player.y,
    vx: stepX(COIN_SPEED, direction),
    vy: stepY(COIN_SPEED, direction),
    age: 0,
  });
}

/** Moves each coin in an arc, and removes it when it lands. */
export function moveCoins(player: Player, world: World): void {
  for (const coin of world.actors) {
    coin.age += 1;
    coin.x += coin.vx;
    coin.y += coin.vy;
    coin.offsetY = -20 * Math.sin((Math.PI * coin.age) / FLIGHT);
    coin.frame = Math.floor(coin.age / 3) % world.sheet.coin.frames;
    if (coin.age >= FLIGHT) remove(world, coin);
  }
  debug.watch('coins thrown', player.thrown ?? 0);
}
