import { approach } from 'framestep';
import type { State } from './machine';
import { steer } from './steer';
import { stop, travel } from './travel';

/** Rolling speed, in px a tick (0 to 12, step 0.5). */
const ROLL_SPEED = 3;
/** Speed at the start of a bump, in px a tick (0 to 3, step 0.25). */
const BUMP_SPEED = 1.5;
/** Speed that a bump loses each tick, in px a tick. */
const BUMP_FRICTION = 0.1;

export const states: Record<string, State> = {
  idle: {
    enter: stop,
    update(player, input, world) {
      if (input.pressed.attack) return 'attack';
      if (input.pressed.dash) return 'roll';
      steer(player, input);
      travel(player, world.level);
      if (player.speed > 0) return 'run';
    },
  },

  run: {
    update(player, input, world) {
      if (input.pressed.attack) return 'attack';
      if (input.pressed.dash) return 'roll';
      steer(player, input);
      travel(player, world.level);
      if (player.speed === 0) return 'idle';
    },
  },

  attack: {
    enter: stop,
    update(player) {
      if (player.animationEnded) return 'idle';
    },
  },

  roll: {
    enter(player, input) {
      // An arrow key that is pressed on this tick aims the roll.
      steer(player, input);
      player.speed = ROLL_SPEED;
    },
    update(player, _input, world) {
      const hit = travel(player, world.level);
      if (hit.left || hit.right || hit.up || hit.down) return 'bump';
      if (player.animationEnded) return 'idle';
    },
  },

  bump: {
    enter(player) {
      // Backwards, so that the fox still faces the wall.
      player.speed = -BUMP_SPEED;
    },
    update(player, _input, world) {
      travel(player, world.level);
      player.speed = approach(player.speed, 0, BUMP_FRICTION);
      if (player.animationEnded) return 'idle';
    },
  },
};
