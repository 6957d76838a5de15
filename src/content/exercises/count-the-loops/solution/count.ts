import type { Player } from 'framestep';

/** Runs at the end of every tick. */
export function countLoops(player: Player): void {
  // A fall ends the attempt.
  if (!player.grounded) player.beenOver = false;
  if (player.mode === 'ceiling') player.beenOver = true;

  if (player.beenOver && player.mode === 'floor') {
    player.loops += 1;
    player.beenOver = false;
  }
}
