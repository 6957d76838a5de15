/** The start of "Export game". The workshop writes the game into player.html, as data. */
import { createInlineRunner } from '../../sandbox/threads/inline.ts';
import { play } from './play.tsx';

play(
  JSON.parse((document.getElementById('game') as HTMLElement).textContent),
  createInlineRunner(),
);
