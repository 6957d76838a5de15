import type { Input, Player, World } from 'framestep';
import { animate } from './animate';
import { runMachine } from './machine';
import { states } from './states';

/** Runs the current state, and then chooses the frame to draw. */
export function update(player: Player, input: Input, world: World) {
  runMachine(states, player, input, world);
  animate(player, world.sheet);
}
