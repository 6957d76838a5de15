/** Looking at a strip's frames, and putting them in order. */

import type { CustomStrip } from '../../documents/skin.ts';
import type { Box } from '../../engine/api/actor.ts';
import { Refusal } from '../../importers/index.ts';
import { readPixels } from '../../render/pixels.ts';
import { shrunk } from '../../render/sizes.ts';

/** A larger frame is measured from a copy of this size. */
const MAX_MEASURED = 1024;

export const FACINGS = ['right', 'up', 'left', 'down'];
export const ONE_DIRECTION = 'right';
/** The orders in which art usually holds its directions. */
export const ORDERS = [
  ONE_DIRECTION,
  FACINGS.join(', '),
  'down, left, right, up',
  'down, up, left, right',
  'down, right, up, left',
  'up, left, down, right',
  'up, right, down, left',
];

export function orderOf({ directions }: CustomStrip): string {
  return ORDERS[directions === 1 ? 0 : 1];
}

/** A strip whose frames face these ways in turn, put in the engine's order. */
export function inOrder(strip: CustomStrip, order: string): CustomStrip {
  if (order === ONE_DIRECTION) return { ...strip, directions: 1 };
  const length = strip.frames / FACINGS.length;
  if (length % 1 > 0) throw new Refusal(`${strip.frames} frames do not divide into 4 directions.`);
  const cuts = FACINGS.flatMap((facing) => {
    const first = order.split(', ').indexOf(facing) * length;
    return strip.cuts.slice(first, first + length);
  });
  return { ...strip, cuts, directions: FACINGS.length };
}

/** The part of a strip's first frame that is not clear. For a blank one, it is the whole frame. */
export function inkOf(image: HTMLImageElement, { cuts: [cut], width, height }: CustomStrip): Box {
  const size = shrunk(cut, MAX_MEASURED);
  const pixels = readPixels(image, cut, size);
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === 0) continue;
    const [x, y] = [at % size.width, Math.floor(at / size.width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  if (bottom === 0) return { left: 0, top: 0, width, height };
  [left, right] = [left, right].map((x) => Math.round((x * cut.width) / size.width));
  [top, bottom] = [top, bottom].map((y) => Math.round((y * cut.height) / size.height));
  const { offsetX = 0, offsetY = 0 } = cut;
  return { left: left + offsetX, top: top + offsetY, width: right - left, height: bottom - top };
}
