import { TICKS_PER_SECOND, wrapAngle } from 'framestep';
import type { Actor } from 'framestep';
import { play } from './play';

/** The fox attacks a coin that is nearer than this, in px. */
const REACH = 40;

/** Runs on each tick, with the direction and distance to the coin. */
export function guard(
  fox: Actor,
  direction: number,
  distance: number,
): void {
  // An attack must finish, so make no new choices during one.
  if (fox.animation !== 'attack' || fox.animationEnded) {
    fox.facing = Math.round(wrapAngle(direction) / 90) % 4;
    play(fox, distance < REACH ? 'attack' : 'idle');
  }

  const attacking = fox.animation === 'attack';
  const length = attacking ? 6 : 4;
  const fps = attacking ? 15 : 4;
  fox.frame = fox.facing * length + Math.floor(fox.localFrame);

  fox.localFrame += fps / TICKS_PER_SECOND;
  fox.animationEnded = fox.localFrame >= length;
  if (fox.animationEnded) fox.localFrame -= length;
}
