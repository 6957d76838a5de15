import type { Input, Player } from 'framestep';

/** Walking speed, in px a tick (0 to 24, step 0.5). */
const WALK_SPEED = 2;

/** Sets the player's own speed. A moving floor adds to it later. */
export function walk(player: Player, input: Input): void {
  const push = Number(input.held.right) - Number(input.held.left);
  player.vx = push * WALK_SPEED;
}
