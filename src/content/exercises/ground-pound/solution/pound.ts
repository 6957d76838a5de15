import type { Input, Player } from 'framestep';

/** Runs first on each tick. Return true during the move. */
export function groundPound(fox: Player, input: Input): boolean {
  if (fox.grounded) {
    fox.pounding = false;
  } else if (input.pressed.down && !fox.pounding) {
    fox.pounding = true;
    fox.hang = 10;
  }
  if (!fox.pounding) return false;

  fox.vx = 0;
  fox.vy = fox.hang > 0 ? 0 : 8;
  fox.hang -= 1;
  return true;
}
