import { approach } from 'framestep';
import type { Input, Player } from 'framestep';

/** Top speed, in px a tick (0 to 6). */
const RUN_SPEED = 1.5;
/** The most that the speed changes in a tick (0.02 to 2). */
const GRIP = 0.25;

/** Changes the speed gradually, to what the keys ask for. */
export function walk(player: Player, input: Input): void {
  const push = Number(input.held.right) - Number(input.held.left);
  player.vx = approach(player.vx, push * RUN_SPEED, GRIP);
}
