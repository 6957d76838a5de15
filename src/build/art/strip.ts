import type { Parts } from './grid.ts';
import { drawLayers } from './layer.ts';
import type { Palette } from './palette.ts';
import { CLEAR, type PixelGrid, paint } from './picture.ts';
import { type Block, fail, integer } from './source.ts';

export interface Strip {
  name: string;
  width: number;
  height: number;
  frames: PixelGrid[];
}

/** Draws a strip. Each frame also becomes a part, named `STRIP.INDEX`. */
export function drawStrip(block: Block, palette: Palette, parts: Parts): Strip {
  const { args, heading, body } = block;
  const [name = '', , , ...options] = args;
  const width = integer(args[1], heading);
  const height = integer(args[2], heading);
  const wraps = options.join(' ') === 'wrap';
  if (width < 1 || height < 1 || (options.length > 0 && !wraps)) {
    fail(heading, 'expected "strip NAME WIDTH HEIGHT", then "wrap" or nothing');
  }
  if (body.length === 0) fail(heading, `strip "${name}" has no frames`);
  if (parts.has(`${name}.0`)) {
    fail(heading, `strip "${name}" is already defined`);
  }

  const frames: PixelGrid[] = [];
  for (const line of body) {
    let frame = frames.at(-1);
    // An indented line carries on with the frame above it.
    if (!frame || !/^\s/.test(line.text)) {
      frame = paint(width, height, () => CLEAR);
      parts.set(`${name}.${frames.length}`, frame);
      frames.push(frame);
    }
    drawLayers({ frame, wraps, palette, parts }, line);
  }
  return { name, width, height, frames };
}
