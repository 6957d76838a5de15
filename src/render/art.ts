import type { Game } from '../documents/game.ts';
import type { View } from '../documents/game-spec.ts';
import { type Cut, excessIn } from '../documents/skin.ts';
import type { Layer } from '../engine/api/backdrop.ts';
import type { Strip } from '../engine/api/sheet.ts';

/** A PNG of frames side by side. */
export interface StripImage {
  url: string;
  frames: number;
}

/** Something that an actor can look like. */
export interface ActorStrip extends Strip {
  url: string;
  /** The frame of the art's `shadow` that lies under it, if it casts one. */
  shadow?: number;
  /** Where each frame is in the image, if they are not side by side. */
  cuts?: Cut[];
}

/** The pictures for one view. docs/art.md gives each strip's layout. */
export interface Art {
  view: View;
  /** By animation name. */
  actors: Record<string, ActorStrip>;
  shadow?: StripImage;
  solid: StripImage;
  ground?: StripImage;
  slope?: StripImage;
  ledge?: StripImage;
  decor?: StripImage;
  /** Back to front. `rate` is how much of the camera's motion the layer shares by default. */
  backdrop: (StripImage & { layer: Layer; rate: number })[];
}

export type Images = Map<string, HTMLImageElement>;

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
  // Only its header has been read so far.
  const excess = excessIn([image]);
  if (excess) throw new Error(excess);
  await image.decode();
  return image;
}

/** Loads the scenery, and the actors' strips that the lab seems to use. `ActorSprites` loads any others. */
export async function loadImages(art: Art, lab: Game): Promise<Images> {
  const { actors, backdrop, shadow, solid, ground, slope, ledge, decor } = art;
  const strips = [...backdrop, shadow, solid, ground, slope, ledge, decor];
  const text = JSON.stringify([lab.program, lab.player, lab.actors]);
  for (const [name, strip] of Object.entries(actors)) {
    // A program may build a name such as 'hat-run' from its first word.
    if (name === 'idle' || new RegExp(`\\b${name.split('-')[0]}\\b`).test(text)) strips.push(strip);
  }
  const urls = strips.flatMap((strip) => strip?.url ?? []);
  const distinct = [...new Set([...urls, ...Object.values(lab.skin?.images ?? {})])];
  return new Map(
    await Promise.all(distinct.map(async (url) => [url, await loadImage(url)] as const)),
  );
}
