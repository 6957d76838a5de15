import { encode } from 'fast-png';
import type { Palette } from './palette.ts';
import type { Strip } from './strip.ts';

export function pngName(strip: Strip): string {
  return `${strip.name}_strip${strip.frames.length}.png`;
}

/** Encodes the frames side by side as an indexed PNG, which is smaller than RGBA. */
export function encodeStrip(strip: Strip, palette: Palette): Uint8Array {
  const width = strip.width * strip.frames.length;
  // The encoder needs the transparent colour to come first, as it does in a palette.
  const keys = [...palette.keys()];
  const rows = strip.frames[0].flatMap((_, y) => strip.frames.flatMap((frame) => frame[y]));
  const data = Uint8Array.from(rows, (key) => keys.indexOf(key));
  const image = { width, height: strip.height, data, channels: 1, palette: [...palette.values()] };
  return encode(image, { zlib: { level: 9 } });
}
