import { stepX, stepY } from 'framestep';
import { collide } from './collide';
import type { State } from './machine';
import { play } from './play';
import { steer } from './steer';

/** Rolling speed, in px a tick (0 to 8, step 0.5). */
const ROLL_SPEED = 3;
/** How well you can see a hiding fox: 1 is normal (0 to 1). */
const HIDE_ALPHA = 0.35;

export const states: Record<string, State> = {
  move: {
    update(player, input, world) {
      if (input.pressed.dash) return 'roll';
      if (input.pressed.attack) return 'attack';
      if (input.pressed.jump) return 'hide';
      steer(player, input);
      collide(player, world.level);
      play(player, player.speed > 0 ? 'run' : 'idle');
    },
    exit(player) {
      player.speed = 0;
      player.vx = 0;
      player.vy = 0;
    },
  },

  roll: {
    enter(player) {
      player.speed = ROLL_SPEED;
      play(player, 'roll');
    },
    update(player, input, world) {
      if (!input.held.dash) return 'move';
      player.vx = stepX(player.speed, player.direction);
      player.vy = stepY(player.speed, player.direction);
      collide(player, world.level);
    },
  },

  attack: {
    enter(player) {
      play(player, 'attack');
    },
    update(player, input) {
      if (!input.held.attack) return 'move';
    },
  },

  hide: {
    enter(player) {
      player.alpha = HIDE_ALPHA;
      play(player, 'idle');
    },
    update(player, input) {
      if (input.pressed.attack) return 'attack';
      if (!input.held.jump) return 'move';
    },
    exit(player) {
      player.alpha = 1;
    },
  },
};
