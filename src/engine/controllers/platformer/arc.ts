import { approach } from 'framestep';
import type { Input, Player } from 'framestep';

/** Downward pull, in px a tick each tick (0.02 to 2). */
const GRAVITY = 900 / 60 / 60;
/** Upward speed at take-off, in px a tick (0.5 to 16). */
const JUMP_SPEED = 460 / 60;
/** Pull after release, in px a tick each tick (0 to 4, step 0.01). */
const STOP_JUMP_FORCE = 900 / 60 / 60;
/** The fastest fall, in px a tick (1 to 24). */
const FALL_LIMIT = 16;

/** Starts a jump. The speed that you had before does not matter. */
export function takeOff(player: Player): void {
  player.vy = -JUMP_SPEED;
  player.letGo = false;
}

/** Adds gravity, and ends the rise early if the key is released. */
export function fall(player: Player, input: Input): void {
  // Remember the release, so that a new press cannot undo it.
  if (!input.held.jump) player.letGo = true;
  if (player.letGo && player.vy < 0) {
    player.vy = approach(player.vy, 0, STOP_JUMP_FORCE);
  }
  player.vy = Math.min(player.vy + GRAVITY, FALL_LIMIT);
}
