import { drawLayer, LAYER_WIDTH } from 'framestep';
import type { Box, Layer } from 'framestep';

/** The rate of the sky (0 to 1, step 0.05). */
const SKY_RATE = 0;
/** The rate of the clouds (0 to 1, step 0.05). */
const CLOUD_RATE = 0.1;
/** The rate of the far mountains (0 to 1, step 0.05). */
const FAR_RATE = 0.2;
/** The rate of the near mountains (0 to 1, step 0.05). */
const NEAR_RATE = 0.4;

/** Draws the layers, back to front. Move the camera first. */
export function parallax(camera: Box): void {
  repeat('sky', camera.left * SKY_RATE, camera.width);
  repeat('clouds', camera.left * CLOUD_RATE, camera.width);
  repeat('far', camera.left * FAR_RATE, camera.width);
  repeat('near', camera.left * NEAR_RATE, camera.width);
}

/** Fills the screen with a layer that has slid this far left. */
function repeat(layer: Layer, slid: number, width: number): void {
  const shift = wrap(slid, LAYER_WIDTH);
  for (let x = -shift; x < width; x += LAYER_WIDTH) {
    drawLayer(layer, x);
  }
}

/** From 0 up to `size`, even when `value` is negative. */
function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}
