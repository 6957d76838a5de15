import { draw, type Game, tick } from './game';

/** The speed of slow motion: 1 is normal (0.25 to 1, step 0.05). */
const SLOW_RATE = 0.25;
const TICK_RATE = 60;
const MOST_OWED = 8;

/** Runs on each display frame, `seconds` after the last one. */
export function onFrame(game: Game, seconds: number) {
  game.owed += seconds * TICK_RATE;
  if (game.owed > MOST_OWED) game.owed = MOST_OWED;

  while (game.owed >= 1) {
    tick(game);
    game.owed -= 1;
  }
  draw(game);
}
