import { approach } from 'framestep';
import type { Actor, Input, Level } from 'framestep';
import { move, pushOf } from './move';

/** The game has a run button. With false, it is not held. */
const RUN_BUTTON = true;

// The published numbers, in pixels and ticks.
const WALK = { topSpeed: 1.5, rate: 152 / 4096 };
const RUN = { topSpeed: 2.5, rate: 228 / 4096, slowing: 208 / 4096 };
const FAST = 1.5625;

/** The speed along the ground at take-off chooses the jump. */
function jumpFor(speed: number) {
  if (speed < 1) return { up: 4, held: 32 / 256, down: 112 / 256 };
  if (speed < FAST) return { up: 4, held: 30 / 256, down: 96 / 256 };
  return { up: 5, held: 40 / 256, down: 144 / 256 };
}

export function mario(fox: Actor, input: Input, level: Level): void {
  if (fox.grounded) fox.takeOff = Math.abs(fox.vx);
  const jump = jumpFor(fox.takeOff ?? 0);
  if (fox.grounded && input.pressed.jump) {
    fox.vy = -jump.up;
    fox.floating = true;
  }
  steer(fox, pushOf(input));
  move(fox, level);

  // Gravity is weak until you release the key or stop rising.
  if (!input.held.jump || fox.vy >= 0) fox.floating = false;
  if (!fox.grounded) fox.vy += fox.floating ? jump.held : jump.down;
  if (fox.vy >= 4.5) fox.vy = 4;
}

function steer(fox: Actor, push: number): void {
  // There is no friction in the air.
  if (push === 0 && !fox.grounded) return;

  const fast = Math.abs(fox.vx) >= FAST;
  const against = push * fox.vx < 0;
  const forward = push !== 0 && !against;
  const running = fox.grounded ? RUN_BUTTON && forward : fast;

  const gait = running ? RUN : WALK;
  const rate = fast && !running ? RUN.slowing : gait.rate;
  const step = against ? 2 * rate : rate;
  fox.vx = approach(fox.vx, push * gait.topSpeed, step);
}
