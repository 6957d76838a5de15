import type { Input, Player } from 'framestep';
import { takeOff } from './arc';

/** Runs every tick, before gravity. Decides whether to jump. */
export function jump(player: Player, input: Input): void {
  // Any floor gives the spare jump back, however you then leave it.
  if (player.grounded) player.spare = true;
  if (!input.pressed.jump) return;

  if (player.grounded) takeOff(player);
  else if (player.spare) {
    takeOff(player);
    player.spare = false;
  }
}
