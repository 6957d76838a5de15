import type { Actor, Player } from 'framestep';

/** From the first step on a plank until it breaks, in ticks. */
const CRUMBLE_TICKS = 30;

/** Runs every tick for each plank, after the fox has moved. */
export function crumble(plank: Actor, player: Player): void {
  if (plank.age > 0 || standsOn(player, plank)) {
    plank.age = (plank.age ?? 0) + 1;
  }
  plank.alpha = Math.max(1 - (plank.age ?? 0) / CRUMBLE_TICKS, 0);
}

/** Runs for each plank when the spikes send the fox back. */
export function restore(plank: Actor): void {
  plank.alpha = 1;
  plank.age = 0;
}

/** A plank's origin is the middle of its top. */
function standsOn(player: Player, plank: Actor): boolean {
  const reach = (plank.mask.width + player.mask.width) / 2;
  const across = Math.abs(player.x - plank.x) < reach;
  return across && player.vy === 0 && Math.round(player.y) === plank.y;
}
