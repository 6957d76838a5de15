import { approach } from 'framestep';
import type { Input, Player } from 'framestep';

const TOP_SPEED = 3;
const ACCELERATION = 0.25;
const FRICTION = 0.125;
const GRAVITY = 0.25;
const FALL_LIMIT = 4;
const ENGINE_FORCE = 0.5;
const RISE_LIMIT = 2;
const MAX_FUEL = 40;

/** Runs on every tick, just before collide moves the player. */
export function fly(player: Player, input: Input): void {
  const push = Number(input.held.right) - Number(input.held.left);
  const rate = push === 0 ? FRICTION : ACCELERATION;
  player.vx = approach(player.vx, push * TOP_SPEED, rate);

  if (player.grounded) player.fuel = MAX_FUEL;
  if (input.held.jump && player.fuel > 0) {
    player.vy = approach(player.vy, -RISE_LIMIT, ENGINE_FORCE);
    player.fuel -= 1;
  } else {
    player.vy = approach(player.vy, FALL_LIMIT, GRAVITY);
  }
}
