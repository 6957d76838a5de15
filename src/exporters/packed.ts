import type { Lab } from '../documents/lab.ts';
import type { Scenery } from '../documents/skin.ts';
import type { Program } from '../engine/take.ts';
import type { Art } from '../render/art.ts';

/** A game as plain data. `art` and `scenery` name their pictures by file. */
export interface PackedGame {
  settings: Pick<
    Lab,
    'title' | 'view' | 'stage' | 'actions' | 'pointer' | 'level' | 'player' | 'actors'
  >;
  program: Program;
  art: Art;
  scenery?: Scenery;
  /** Each file's address. */
  pictures: Record<string, string>;
}

/** The same art, with each picture's `url` changed. */
export function withUrls(art: Art, change: (url: string) => string): Art {
  return JSON.parse(JSON.stringify(art), (key, value) =>
    key === 'url' && typeof value === 'string' ? change(value) : value,
  );
}

export function unpack(game: PackedGame): { lab: Lab; art: Art } {
  const { settings, program, art, scenery, pictures } = game;
  const strips = Object.entries(art.actors).map(([name, { url, shadow, cuts, ...strip }]) => [
    name,
    strip,
  ]);
  return {
    lab: {
      ...settings,
      id: 'game',
      program,
      sheet: Object.fromEntries(strips),
      skin: { images: pictures, strips: {}, scenery },
      ...{ demo: [], tabs: [], sliders: [], overlays: [], inspect: [] },
    },
    art: withUrls(art, (file) => {
      if (!Object.hasOwn(pictures, file)) throw new Error(`The art has no file \`${file}\`.`);
      return pictures[file];
    }),
  };
}
