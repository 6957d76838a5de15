import { approach } from 'framestep';
import type { Actor, Input, Level } from 'framestep';
import { move, pushOf } from './move';

// The published numbers, in pixels and ticks.
const SONIC = {
  topSpeed: 6,
  acceleration: 0.046875,
  friction: 0.046875,
  braking: 0.5,
  airAcceleration: 0.09375,
  gravity: 0.21875,
  jump: 6.5,
  releasedJump: 4,
};

export function sonic(fox: Actor, input: Input, level: Level): void {
  if (fox.grounded && input.pressed.jump) {
    // The jump's first tick sets the velocity, and does not move.
    fox.vy = -SONIC.jump;
    fox.grounded = false;
    return;
  }
  if (fox.grounded) run(fox, pushOf(input));
  else fly(fox, input);

  move(fox, level);
  if (!fox.grounded) fox.vy += SONIC.gravity;
}

function run(fox: Actor, push: number): void {
  if (push === 0) {
    fox.vx = approach(fox.vx, 0, SONIC.friction);
  } else if (push * fox.vx < 0) {
    fox.vx += push * SONIC.braking;
    // Braking past zero gives a quick start the other way.
    if (push * fox.vx > 0) fox.vx = push * SONIC.braking;
  } else {
    speedUp(fox, push, SONIC.acceleration);
  }
}

function fly(fox: Actor, input: Input): void {
  if (!input.held.jump) fox.vy = Math.max(fox.vy, -SONIC.releasedJump);

  const push = pushOf(input);
  if (push !== 0) speedUp(fox, push, SONIC.airAcceleration);

  // Air drag: late in the rise, lose 1/32, in steps of 1/256.
  if (fox.vy >= -4 && fox.vy < 0) {
    fox.vx -= Math.trunc((fox.vx / 32) * 256) / 256;
  }
}

function speedUp(fox: Actor, push: number, rate: number): void {
  if (push * fox.vx >= SONIC.topSpeed) return;
  fox.vx = approach(fox.vx, push * SONIC.topSpeed, rate);
}
