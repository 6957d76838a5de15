import { remove, spawn } from 'framestep';
import type { Input, Player, World } from 'framestep';

/** How many coins to make (1 to 7, step 1). */
const COIN_COUNT = 5;
const SPEED = 2;

export function update(player: Player, input: Input, world: World) {
  if (world.actors.length === 0) {
    makeCoins(world);
  }
  walk(player, input);
  takeCoins(player, world);
}

/** Says whether two places are less than 10 pixels apart. */
function isNear(a: number, b: number) {
  return Math.abs(a - b) < 10;
}

function takeCoins(player: Player, world: World) {
  for (const coin of world.actors) {
    if (isNear(player.x, coin.x)) {
      remove(world, coin);
    }
  }
}

function makeCoins(world: World) {
  for (let i = 0; i < COIN_COUNT; i++) {
    const coin = { animation: 'coin', x: 100 + i * 30, y: 110 };
    spawn(world, coin);
  }
}

function walk(player: Player, input: Input) {
  if (input.held.right) {
    player.flipped = false;
    player.x += SPEED;
  }
  if (input.held.left) {
    player.flipped = true;
    player.x -= SPEED;
  }
}
