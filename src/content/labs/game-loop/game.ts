import type { Actor, Input } from 'framestep';

/** Walking speed, in px a tick (0 to 6, step 0.5). */
const WALK_SPEED = 2;

/** One copy of the game, running on one simulated computer. */
export interface Game {
  input: Input;
  /** The fox's position and velocity. */
  x: number;
  vx: number;
  /** Ticks that should have run, but have not. It can be a fraction. */
  owed: number;
  /** How many ticks have moved the fox. */
  steps: number;
  /** The fox that the display shows. */
  picture: Actor;
}

/** Reads the keys, and moves the fox by one step. */
export function tick(game: Game): void {
  game.vx = 0;
  if (game.input.held.left) game.vx -= WALK_SPEED;
  if (game.input.held.right) game.vx += WALK_SPEED;
  game.x += game.vx;
  if (game.vx !== 0) game.steps += 1;
}

/** Puts the fox's picture where the fox now is. */
export function draw(game: Game): void {
  game.picture.x = game.x;
  game.picture.vx = game.vx;
}
