import type { Level, Player } from 'framestep';
import { collide } from './collide';

/** The largest lift, in px. */
const MAX_LIFT = 6;

/** Runs every tick, just before collide moves the player. */
export function boost(player: Player, level: Level): void {
  // Change player.y here, if a small lift would get past the ledge.
}
