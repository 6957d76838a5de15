import { approach } from 'framestep';
import type { Player } from 'framestep';

/** Gained going forward, in px a tick each tick (0 to 0.5). */
const ACCELERATION = 0.046875;
/** Lost with no key held, in px a tick each tick (0 to 0.5). */
const FRICTION = 0.046875;
/** Lost when pushing back, in px a tick each tick (0 to 1). */
const BRAKING = 0.5;
/** The most that running can reach, in px a tick (0 to 16). */
export const TOP_SPEED = 6;
/** The speed after braking through zero, in px a tick (0 to 2). */
const TURN_SPEED = 0.5;

/** Changes the ground speed. `push` is -1 (left), 1 (right) or 0. */
export function run(player: Player, push: number): void {
  const speed = player.groundSpeed;
  if (push === 0) {
    player.groundSpeed = approach(speed, 0, FRICTION);
  } else if (push * speed < 0) {
    brake(player, push, BRAKING);
  } else if (Math.abs(speed) < TOP_SPEED) {
    // Extra speed from a hill is kept while you hold forward.
    player.groundSpeed = approach(
      speed,
      push * TOP_SPEED,
      ACCELERATION,
    );
  }
}

/** Slows the player. After zero, they start to move the other way. */
export function brake(player: Player, push: number, amount: number) {
  player.groundSpeed += push * amount;
  if (push * player.groundSpeed > 0) {
    player.groundSpeed = push * TURN_SPEED;
  }
}
