import type { TileSet } from '../../documents/skin.ts';
import type { ImportedMap, Solids } from '../../importers/index.ts';

/** The file that a level was made from, and the choices that were made. */
export interface Origin {
  map: ImportedMap;
  /** Which of its levels. */
  index: number;
  solids: Solids;
}

/**
 * Kept while the page is open, by the scenery's list of tile sets. Painting keeps that list and
 * undo brings it back, so the origin is always that of the level on show.
 */
export const origins = new WeakMap<TileSet[], Origin>();
