import { draw, type Game, tick } from './game';

/** How many ticks to run in each second (10 to 120, step 10). */
const TICK_RATE = 60;
/** After a long pause, run this many ticks at most. */
const MOST_OWED = 8;

/** Runs on each display frame, `seconds` after the last one. */
export function onFrame(game: Game, seconds: number) {
  game.owed += seconds * TICK_RATE;
  if (game.owed > MOST_OWED) game.owed = MOST_OWED;

  // Run every whole tick that is owed, and keep the fraction.
  while (game.owed >= 1) {
    tick(game);
    game.owed -= 1;
  }
  draw(game);
}
