import type { Input, Player } from 'framestep';

/** How far the fox moves each time, in pixels (0 to 4, step 0.5). */
const SPEED = 2;

// The game runs this function 60 times a second.
export function update(player: Player, input: Input) {
  if (input.held.right) {
    player.x = player.x + SPEED;
  }
}
