import { debug } from 'framestep';
import type { Actor, Player } from 'framestep';
import { touches } from './things';

/** Draws the fox's mask at the place where the spikes last hit it. */
export function showHit(player: Player, spikes: Actor): void {
  if (touches(player, spikes)) player.hit = [player.x, player.y];
  if (!player.hit) return;

  const [x, y] = player.hit;
  const { left, top, width, height } = player.mask;
  debug.box(x + left, y + top, width, height, 'red');
}
