/** How large the renderer's canvases may be, whatever a file asks for. It needs no Pixi. */
import type { Size } from '../engine/geometry.ts';

/** Past this width, more pixels cost more and look the same. */
const WIDEST = 1920;
/** Every graphics card can hold a canvas of this side. */
const MAX_SIDE = 4096;
const MAX_STAGE_PIXELS = 2048 ** 2;
/** All the frames of a project's own strips: 64 MB. */
const MAX_PICTURE_PIXELS = 4096 ** 2;

/** Canvas pixels to a game pixel. It is a whole number, unless the stage is too large for 1. */
export function stageScale({ width, height }: Size, devicePixels: number, least: number): number {
  const wanted = Math.max(least, Math.ceil(Math.min(devicePixels, WIDEST) / width));
  const most = Math.min(
    Math.sqrt(MAX_STAGE_PIXELS / (width * height)),
    MAX_SIDE / Math.max(width, height),
  );
  return Math.min(wanted, Math.floor(most) || most);
}

/** The same shape, no longer than `side` either way. */
export function shrunk({ width, height }: Size, side: number): Size {
  const scale = Math.min(1, side / Math.max(width, height));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

/** The longest side at which all of these pictures fit in memory. Only larger ones lose detail. */
export function longestSideFor(pictures: Size[]): number {
  const pixelsAt = (side: number): number =>
    pictures
      .map((picture) => shrunk(picture, side))
      .reduce((sum, { width, height }) => sum + width * height, 0);
  let side = MAX_SIDE / 2;
  while (side > 1 && pixelsAt(side) > MAX_PICTURE_PIXELS) side /= 2;
  return side;
}
