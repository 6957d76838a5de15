import { angleOf, approach, remove, spawn } from 'framestep';
import { stepX, stepY } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { FRICTION, THROW_SPEED } from './numbers';
import { RETURN_SPEED, WAIT_TICKS } from './numbers';
import { travel } from './travel';

/** Runs on every tick. The coin is the only actor in the world. */
export function boomerang(player: Player, input: Input, world: World) {
  // Throw a coin, or run the state of the coin.
}
