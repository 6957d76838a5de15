import type { Skin } from '../../documents/skin.ts';
import { imagesUsedBy } from '../../documents/skin-schema.ts';

/**
 * A skin with some parts changed, and just the images that it then draws with. A stage reloads
 * when `images` is another object, so it stays the same one unless its keys change.
 */
export function withArt(skin: Skin, changes: Partial<Skin>): Skin {
  const next = { ...skin, ...changes };
  const all = { ...changes.images, ...skin.images };
  const keys = [...imagesUsedBy(next)];
  const same =
    keys.length === Object.keys(skin.images).length && keys.every((key) => key in skin.images);
  const images = same ? skin.images : Object.fromEntries(keys.map((key) => [key, all[key]]));
  return { ...next, images };
}

/** An image's key is its file's name, and then a hash. */
export function fileOf(key: string): string {
  return `${key.replace(/-\w+$/, '')}.png`;
}
