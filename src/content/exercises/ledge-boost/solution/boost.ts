import type { Level, Player } from 'framestep';
import { collide } from './collide';

/** The largest lift, in px. */
const MAX_LIFT = 6;

/** Runs every tick, just before collide moves the player. */
export function boost(player: Player, level: Level): void {
  if (!blocked(player, level, 0)) return;

  for (let lift = 1; lift <= MAX_LIFT; lift++) {
    if (blocked(player, level, lift)) continue;
    // Rise with collide, so that a ceiling can stop it.
    const copy = { ...player, vx: 0, vy: -lift };
    if (!collide(copy, level).up) player.y = copy.y;
    return;
  }
}

/** Whether a wall would stop the move across, from higher up. */
function blocked(player: Player, level: Level, lift: number): boolean {
  const hit = collide({ ...player, y: player.y - lift, vy: 0 }, level);
  return hit.left || hit.right;
}
