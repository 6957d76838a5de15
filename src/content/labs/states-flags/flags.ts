import { stepX, stepY } from 'framestep';
import type { Actor, Input, Player } from 'framestep';
import { play } from './play';
import { steer } from './steer';

/** Rolling speed, in px a tick (0 to 8, step 0.5). */
const ROLL_SPEED = 3;

/** Each flag is true from a press until its key is released. */
export function setFlags(player: Player, input: Input): void {
  if (input.pressed.dash) player.rolling = true;
  if (input.pressed.attack) player.attacking = true;
  if (input.pressed.jump) player.hiding = true;

  if (!input.held.dash) player.rolling = false;
  if (!input.held.attack) player.attacking = false;
  if (!input.held.jump) player.hiding = false;
}

export function chooseVelocity(player: Player, input: Input): void {
  if (player.rolling) player.speed = ROLL_SPEED;
  else if (player.attacking || player.hiding) player.speed = 0;
  else steer(player, input);

  player.vx = stepX(player.speed, player.direction);
  player.vy = stepY(player.speed, player.direction);
}

export function choosePicture(fox: Actor): void {
  if (fox.attacking) play(fox, 'attack');
  else if (fox.rolling) play(fox, 'roll');
  else play(fox, fox.speed > 0 ? 'run' : 'idle');

  fox.alpha = fox.hiding ? 0.35 : 1;
}
