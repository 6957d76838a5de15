import type { PackedGame } from './packed.ts';
import { NO_PLAYER, type SiteFiles } from './site-files.ts';

/** In player.html, inside a script element that holds only data. */
const SLOT = '"THE GAME GOES HERE"';

/** The player, with the game inside it. */
export async function gameFile(game: PackedGame, site: SiteFiles): Promise<Blob> {
  const player = await (await site.built('player.html')).text();
  const [before, after] = player.split(SLOT);
  // Some hosts answer every unknown address with the home page.
  if (after === undefined) throw new Error(NO_PLAYER);
  // With no `<` in it, the text cannot end its element or open a comment.
  return new Blob([before, JSON.stringify(game).replaceAll('<', '\\u003c'), after]);
}
