import type { View } from '../../documents/game-spec.ts';
import { STRIPS } from '../../documents/sheets.ts';
import type { Skin } from '../../documents/skin.ts';
import type { Art, StripImage } from '../../render/art.ts';

const urls = import.meta.glob<string>('./png/*.png', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

function strip(name: string, frames = 1): StripImage {
  const url = urls[`./png/${name}_strip${frames}.png`];
  if (!url) throw new Error(`The art has no strip ${name} with ${frames} frames.`);
  return { url, frames };
}

/** The pictures that a lab in this view is drawn with. */
export function artOf(view: View, skin?: Skin): Art {
  const animations = Object.entries(STRIPS[view]);
  const actors: Art['actors'] = Object.fromEntries(
    animations.map(([name, { image, ...rest }]) => [
      name,
      { ...rest, ...strip(image, rest.frames) },
    ]),
  );
  for (const [name, { image, ...own }] of Object.entries(skin?.strips ?? {})) {
    actors[name] = { ...own, url: skin?.images[image] as string };
  }
  const common = { view, actors };
  if (view === 'top-down') {
    return {
      ...common,
      shadow: strip('shadow', 3),
      solid: strip('meadow-solid', 10),
      ground: strip('meadow-ground', 8),
      backdrop: [],
    };
  }
  return {
    ...common,
    solid: strip('hill-solid', 10),
    slope: strip('hill-slope', 4),
    ledge: strip('hill-ledge', 3),
    decor: strip('hill-decor', 8),
    backdrop: [
      { ...strip('hill-sky'), layer: 'sky', rate: 0 },
      { ...strip('hill-clouds'), layer: 'clouds', rate: 0.1 },
      { ...strip('hill-far'), layer: 'far', rate: 0.2 },
      { ...strip('hill-near'), layer: 'near', rate: 0.4 },
    ],
  };
}
