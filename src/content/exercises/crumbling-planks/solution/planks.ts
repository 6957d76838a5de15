import type { Actor, Player } from 'framestep';

/** From the first step on a plank until it breaks, in ticks. */
const CRUMBLE_TICKS = 30;

/** Runs every tick for each plank, after the fox has moved. */
export function crumble(plank: Actor, player: Player): void {
  // Only the first step starts the timer.
  if (standsOn(player, plank)) plank.fuse ??= CRUMBLE_TICKS;
  if (plank.fuse === undefined) return;

  plank.fuse -= 1;
  if (plank.fuse <= 0) plank.alpha = 0;
}

/** Runs for each plank when the spikes send the fox back. */
export function restore(plank: Actor): void {
  plank.alpha = 1;
  // A finished timer would break the plank again on the next tick.
  plank.fuse = undefined;
}

/** A plank's origin is the middle of its top. */
function standsOn(player: Player, plank: Actor): boolean {
  const reach = (plank.mask.width + player.mask.width) / 2;
  const across = Math.abs(player.x - plank.x) < reach;
  const level = Math.abs(player.y - plank.y) < 1;
  return player.grounded && across && level;
}
