import type { Input, Player } from 'framestep';

/** Runs first on each tick. Return true during the move. */
export function groundPound(fox: Player, input: Input): boolean {
  if (fox.state === 'hang') {
    fox.waited += 1;
    if (fox.waited === 10) fox.state = 'drop';
  } else if (fox.state === 'drop') {
    fox.vy = 8;
    if (fox.grounded) fox.state = 'move';
  } else if (!fox.grounded && input.held.down) {
    Object.assign(fox, { state: 'hang', waited: 0, vx: 0, vy: 0 });
  }
  return fox.state !== 'move';
}
