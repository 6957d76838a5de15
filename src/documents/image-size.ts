/** An image's size from its header. A browser goes by the content too, not by the URL's type. */

import { attempt } from '../engine/attempt.ts';
import type { Size } from '../engine/geometry.ts';

const littleEndian = true;

/** Undefined if the `data:` URL holds no PNG, JPEG, GIF, WebP or BMP. */
export function imageSizeOf(url: string): Size | undefined {
  return attempt(() => sizeIn(atob(url.slice(url.indexOf(',') + 1))));
}

function sizeIn(bytes: string): Size | undefined {
  if (bytes.startsWith('\x89PNG')) return sizeAt(bytes, 16, 4);
  if (bytes.startsWith('GIF8')) return sizeAt(bytes, 6, 2, littleEndian);
  if (bytes.startsWith('BM')) return bmpSize(bytes);
  if (bytes.startsWith('WEBP', 8)) return webpSize(bytes);
  return bytes.startsWith('\xff\xd8') ? jpegSize(bytes) : undefined;
}

function numberAt(bytes: string, at: number, length: number, lowFirst = false): number {
  const digits = [...bytes.slice(at, at + length)].map((byte) => byte.charCodeAt(0));
  return (lowFirst ? digits.reverse() : digits).reduce((sum, digit) => sum * 256 + digit, 0);
}

function sizeAt(bytes: string, at: number, length: number, lowFirst = false): Size {
  return {
    width: numberAt(bytes, at, length, lowFirst),
    height: numberAt(bytes, at + length, length, lowFirst),
  };
}

function bmpSize(bytes: string): Size {
  const isOldest = numberAt(bytes, 14, 4, littleEndian) === 12;
  const { width, height } = sizeAt(bytes, 18, isOldest ? 2 : 4, littleEndian);
  // A negative height means that the top row comes first.
  return { width, height: Math.abs(height | 0) };
}

function webpSize(bytes: string): Size {
  if (bytes.startsWith('VP8X', 12)) {
    const { width, height } = sizeAt(bytes, 24, 3, littleEndian);
    return { width: width + 1, height: height + 1 };
  }
  if (bytes.startsWith('VP8L', 12)) {
    const bits = numberAt(bytes, 21, 4, littleEndian);
    return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
  }
  const { width, height } = sizeAt(bytes, 26, 2, littleEndian);
  return { width: width & 0x3fff, height: height & 0x3fff };
}

/** The size is in the first "start of frame" segment. */
function jpegSize(bytes: string): Size | undefined {
  for (let at = 2; at >= 0 && at < bytes.length; at = bytes.indexOf('\xff', at)) {
    const marker = bytes.charCodeAt(at + 1);
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      return { width: numberAt(bytes, at + 7, 2), height: numberAt(bytes, at + 5, 2) };
    }
    const hasLength = marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd9);
    at += hasLength ? 2 + numberAt(bytes, at + 2, 2) : 1;
  }
  return undefined;
}
