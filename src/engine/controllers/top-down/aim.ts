import { angleOf } from 'framestep';
import type { Input, Player } from 'framestep';

/** The direction to the pointer. With no pointer, the old direction. */
export function aim(player: Player, input: Input): number {
  if (!input.pointer) return player.direction;
  const dx = input.pointer.x - player.x;
  const dy = input.pointer.y - player.y;
  if (dx === 0 && dy === 0) return player.direction;
  return angleOf(dx, dy);
}
