import { stepX, stepY } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { collide } from './collide';
import { play } from './play';
import { steer } from './steer';

/** Rolling speed, in px a tick. */
const ROLL_SPEED = 3;
/** How well you can see a hiding fox: 1 is normal. */
const HIDE_ALPHA = 0.35;

export function runState(player: Player, input: Input, world: World) {
  switch (player.state) {
    case 'move':
      if (input.pressed.dash) {
        player.state = 'roll';
        play(player, 'roll');
      } else if (input.pressed.attack) {
        player.state = 'attack';
        play(player, 'attack');
      } else if (input.pressed.jump) {
        player.state = 'hide';
        player.alpha = HIDE_ALPHA;
        play(player, 'idle');
      } else {
        steer(player, input);
        collide(player, world.level);
        play(player, player.speed > 0 ? 'run' : 'idle');
      }
      break;

    case 'roll':
      if (!input.held.dash) {
        player.state = 'move';
      } else {
        player.vx = stepX(ROLL_SPEED, player.direction);
        player.vy = stepY(ROLL_SPEED, player.direction);
        collide(player, world.level);
      }
      break;

    case 'attack':
      if (!input.held.attack) player.state = 'move';
      break;

    case 'hide':
      if (!input.held.jump) {
        player.state = 'move';
        player.alpha = 1;
      }
      break;
  }
}
