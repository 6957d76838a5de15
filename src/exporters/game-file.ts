import { fetchFile } from '../state/site/fetch-json.ts';
import { siteUrl } from '../state/site/urls.ts';
import type { PackedGame } from './packed.ts';

/** In player.html, inside a script element that holds only data. */
const SLOT = '"THE GAME GOES HERE"';
const MISSING = 'This copy of Framestep was built without the game player.';

/** The player, with the game inside it. */
export async function gameFile(game: PackedGame): Promise<Blob> {
  const player = await (await fetchFile(siteUrl('game/player.html'), MISSING)).text();
  const [before, after] = player.split(SLOT);
  // Some hosts answer every unknown address with the home page.
  if (after === undefined) throw new Error(MISSING);
  // With no `<` in it, the text cannot end its element or open a comment.
  return new Blob([before, JSON.stringify(game).replaceAll('<', '\\u003c'), after]);
}
