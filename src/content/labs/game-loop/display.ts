import { TICKS_PER_SECOND } from 'framestep';
import type { Actor, Input, World } from 'framestep';
import { onFrame } from './loop';
import { showWalk } from './show-walk';

/** Gives a fox a new game, on a display of `hz` frames a second. */
export function switchOn(fox: Actor, hz: number): void {
  fox.hz = hz;
  fox.frames = 0;
  // Start at half a tick, so that a total of 0.999… loses no tick.
  fox.saved = { x: fox.x, vx: 0, owed: 0.5, steps: 0 };
}

/** Plays a sixtieth of a second of that display's frames. */
export function runDisplay(fox: Actor, input: Input, world: World) {
  const framesBy = (tick: number): number =>
    Math.floor((tick * fox.hz) / TICKS_PER_SECOND);
  const due = framesBy(world.tick) - framesBy(world.tick - 1);

  const game = { ...fox.saved, input, picture: fox };
  for (let frame = 0; frame < due; frame++) onFrame(game, 1 / fox.hz);
  if (input.held.left !== input.held.right) fox.frames += due;

  // A replay can hold the game's numbers, but not the fox inside itself.
  fox.saved = { ...game, input: null, picture: null };
  showWalk(fox, world.sheet);
}
