import { LAYERS, recordLayer, show } from '../trace.ts';

/** One of the four pictures that go behind a side view. */
export type Layer = (typeof LAYERS)[number];

/** The width of each layer's picture, in pixels. Its left and right edges match. */
export const LAYER_WIDTH = 320;

/** Stops copies that are one width apart from rounding different ways. */
const TIE_BREAK = 1e-6;

/**
 * Draws one copy of a picture behind a side view, for this tick. `x` is
 * its left edge, in pixels from the left of the screen, and `y` lowers
 * it. Both are rounded. Later calls draw in front. On a tick with no
 * call, the stage draws a backdrop of its own.
 */
export function drawLayer(layer: Layer, x: number, y = 0): void {
  if (!LAYERS.includes(layer)) {
    throw new Error(`drawLayer draws ${LAYERS.join(', ')}, but not ${show(layer)}.`);
  }
  for (const value of [x, y]) {
    if (Number.isFinite(value)) continue;
    throw new Error(`drawLayer needs a number of pixels for ${layer}, but got ${show(value)}.`);
  }
  recordLayer({ layer, x: Math.round(x + TIE_BREAK), y: Math.round(y) });
}
