import { approach } from 'framestep';
import type { Actor, Input, Level } from 'framestep';
import { move, pushOf } from './move';

// The published numbers are for a second. To get ticks, divide a
// speed by 60, and an acceleration by 60 twice.
const CELESTE = {
  topSpeed: 90 / 60,
  acceleration: 1000 / 3600,
  reduction: 400 / 3600,
  airControl: 0.65,
  gravity: 900 / 3600,
  hangBelow: 40 / 60,
  fallLimit: 160 / 60,
  jump: 105 / 60,
  boost: 40 / 60,
  sustainTicks: 12,
  coyoteTicks: 6,
};

export function celeste(fox: Actor, input: Input, level: Level): void {
  run(fox, pushOf(input));
  if (!fox.grounded) fall(fox, input);

  if (fox.grounded) fox.coyote = CELESTE.coyoteTicks;
  else if (fox.coyote > 0) fox.coyote -= 1;
  if (fox.coyote > 0 && input.pressed.jump) {
    fox.vx += pushOf(input) * CELESTE.boost;
    fox.vy = -CELESTE.jump;
    fox.sustain = CELESTE.sustainTicks;
    fox.coyote = 0;
  }
  move(fox, level);
}

function run(fox: Actor, push: number): void {
  // Extra speed fades slowly while you hold forward.
  const tooFast = push * fox.vx > CELESTE.topSpeed;
  let rate = tooFast ? CELESTE.reduction : CELESTE.acceleration;
  if (!fox.grounded) rate *= CELESTE.airControl;
  fox.vx = approach(fox.vx, push * CELESTE.topSpeed, rate);
}

function fall(fox: Actor, input: Input): void {
  // There is no gravity until sustain reaches 0.
  if (!input.held.jump || fox.vy >= 0) fox.sustain = 0;
  if (fox.sustain > 0) {
    fox.sustain -= 1;
    return;
  }
  const nearTop = Math.abs(fox.vy) < CELESTE.hangBelow;
  const share = nearTop && input.held.jump ? 0.5 : 1;
  fox.vy = approach(fox.vy, CELESTE.fallLimit, CELESTE.gravity * share);
}
