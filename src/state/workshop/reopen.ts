/** Turns the strips that a project cut from one image back into something to edit. */

import type { CustomStrip, Skin } from '../../documents/skin.ts';
import { outcomeOf } from '../../importers/errors.ts';
import { type Picture, type StripSettings, stripFrom } from '../../importers/index.ts';
import { PLAYER_ANIMATIONS } from '../../importers/sheets/match.ts';
import { fileOf } from '../../workshop/art/skins.ts';
import { isHero, isStandIn, stilled } from '../../workshop/art/uses.ts';
import { type PictureTask, pictureOf } from './import-task.ts';

function picturesOf({ cuts }: CustomStrip): string {
  return cuts.map(({ left, top, width, height }) => [left, top, width, height]).join(' ');
}

/** How the strip was cut, if it is simply the image's first frames. */
function gridOf(picture: Picture, strip: CustomStrip): StripSettings | undefined {
  const { width, height, frames, directions, fps } = strip;
  const [columns, rows] = [picture.width / width, picture.height / height];
  const some = frames < columns * rows ? frames : undefined;
  const settings = { columns, rows, frames: some, directions, fps };
  const { value } = outcomeOf(() => stripFrom(picture, settings));
  return value && picturesOf(value) === picturesOf(strip) ? settings : undefined;
}

export async function reopened(skin: Skin, key: string): Promise<PictureTask> {
  const loaded = await pictureOf(key, skin.images[key], fileOf(key));
  const all = Object.entries(skin.strips)
    .map(([name, strip]) => ({ name, strip }))
    .filter(({ strip }) => strip.image === key && !isStandIn(strip))
    .sort((a, b) => PLAYER_ANIMATIONS.indexOf(a.name) - PLAYER_ANIMATIONS.indexOf(b.name));

  // A saved project does not mark its stand-ins. They repeat another strip, or hold it still.
  const hero = all.filter(({ name }) => isHero(name));
  const repeats = ({ strip }: (typeof all)[number], at: number): boolean =>
    hero.some((other, index) =>
      picturesOf(other.strip) === picturesOf(strip)
        ? index < at
        : picturesOf(stilled(other.strip)) === picturesOf(strip),
    );
  const spare = hero.filter(repeats);
  const animations = all.filter((each) => !spare.includes(each));

  const [{ strip }] = animations;
  const source = (animations.length === 1 && gridOf(loaded.picture, strip)) || animations;
  const uses = animations.map(({ name }) => name);
  return { ...loaded, source, earlier: { uses, origin: { x: strip.originX, y: strip.originY } } };
}
