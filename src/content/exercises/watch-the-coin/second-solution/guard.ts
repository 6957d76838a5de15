import type { Actor } from 'framestep';

/** Counts whole ticks, and is idle for a tick between two attacks. */
export function guard(
  fox: Actor,
  direction: number,
  distance: number,
): void {
  fox.ticks = (fox.ticks ?? 0) + 1;
  if (fox.animation === 'idle') {
    fox.facing = Math.floor((direction + 405) / 90) % 4;
    if (distance < 40) start(fox, 'attack');
  } else if (fox.ticks >= 24) {
    start(fox, 'idle');
  }

  if (fox.animation === 'attack') {
    fox.frame = fox.facing * 6 + Math.floor(fox.ticks / 4);
  } else {
    fox.frame = fox.facing * 4 + (Math.floor(fox.ticks / 15) % 4);
  }
}

function start(fox: Actor, animation: string): void {
  fox.animation = animation;
  fox.ticks = 0;
}
