import type { Box } from '../engine/api/actor.ts';
import type { Size } from '../engine/geometry.ts';

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** Part of an image, one number a pixel and row by row, at its own size or another. 0 is transparent. */
export function readPixels(image: CanvasImageSource, part: Box, { width, height }: Size = part) {
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(image, part.left, part.top, part.width, part.height, 0, 0, width, height);
  return pixelsOf(context.getImageData(0, 0, width, height));
}

/** Writing to these changes the picture. */
export function pixelsOf(picture: ImageData): Uint32Array {
  return new Uint32Array(picture.data.buffer);
}
