import { approach } from 'framestep';
import type { Actor, Input, Level } from 'framestep';
import { airDash } from './air-dash';
import { move, pushOf } from './move';
import {
  ACCELERATION,
  AIR_CONTROL,
  FALL_GRAVITY,
  FALL_LIMIT,
  FRICTION,
  GRAVITY,
  JUMP_SPEED,
  TOP_SPEED,
} from './tuning';
import { wallJump } from './wall-jump';

export function yours(fox: Actor, input: Input, level: Level): void {
  // During a dash, none of the other rules run.
  if (!airDash(fox, input)) {
    if (fox.lock > 0) fox.lock -= 1;
    else run(fox, pushOf(input));

    if (!fox.grounded) {
      fall(fox, input);
      wallJump(fox, input, level);
    } else if (input.pressed.jump) {
      fox.vy = -JUMP_SPEED;
    }
  }
  move(fox, level);
  if (fox.grounded) fox.lock = 0;
}

function run(fox: Actor, push: number): void {
  let rate = push === 0 ? FRICTION : ACCELERATION;
  if (!fox.grounded) rate *= AIR_CONTROL;
  fox.vx = approach(fox.vx, push * TOP_SPEED, rate);
}

function fall(fox: Actor, input: Input): void {
  const floating = fox.vy < 0 && input.held.jump;
  const pull = floating ? GRAVITY : FALL_GRAVITY;
  fox.vy = Math.min(fox.vy + pull, FALL_LIMIT);
}
