/** Turns pictures on the game's own pixel grid. Pixi would tilt the pixels themselves. */
import { Texture } from 'pixi.js';
import type { Point } from '../engine/api/actor.ts';
import { stepX, stepY, wrapAngle } from '../engine/api/maths.ts';
import { blankCanvas, pixelsOf, readPixels } from './pixels.ts';

/** Finer turns than this, in degrees, only make a small picture shimmer. */
const STEP = 15;
/** Where each new pixel samples the old picture, across and down. The middle settles a tie. */
const SAMPLES = [0.5, 0.17, 0.83];

/** Turning is slow, so a larger picture than this, or any after this many pixels, is left to Pixi. */
const MAX_SIDE = 256;
const MAX_PIXELS = 16_000_000;

export class Turner {
  private readonly turns = new Map<Texture, Map<number, Texture>>();
  private pixels = 0;

  /** A picture turned anticlockwise about `origin`, and where that point now is in it. */
  turn(
    picture: Texture,
    origin: Point,
    degrees: number,
  ): { texture: Texture; pivot: Point } | undefined {
    const angle = wrapAngle(Math.round(degrees / STEP) * STEP);
    if (angle === 0) return { texture: picture, pivot: origin };

    const texture = this.turns.get(picture)?.get(angle) ?? this.make(picture, angle);
    if (!texture) return undefined;
    const arm = rotate(origin.x - picture.width / 2, origin.y - picture.height / 2, angle);
    const middle = texture.width / 2;
    return { texture, pivot: { x: Math.round(middle + arm.x), y: Math.round(middle + arm.y) } };
  }

  private make(picture: Texture, angle: number): Texture | undefined {
    if (Math.max(picture.width, picture.height) > MAX_SIDE || this.pixels > MAX_PIXELS)
      return undefined;
    const texture = turn(picture, angle);
    this.pixels += texture.width * texture.height;
    this.turns.set(picture, (this.turns.get(picture) ?? new Map()).set(angle, texture));
    return texture;
  }
}

function rotate(x: number, y: number, angle: number): Point {
  return { x: stepX(x, angle) - stepY(y, angle), y: stepY(x, angle) + stepX(y, angle) };
}

/** Each pixel takes the commonest colour under it, which keeps outlines whole and adds no blur. */
function turn({ source, frame, width, height }: Texture, angle: number): Texture {
  const old = readPixels(source.resource, { left: frame.x, top: frame.y, width, height });
  const size = 2 * Math.ceil(Math.hypot(width, height) / 2);
  const picture = new ImageData(size, size);
  const pixels = pixelsOf(picture);
  const [right, down] = [rotate(1, 0, -angle), rotate(0, 1, -angle)];
  const colourAt = (x: number, y: number): number => {
    const column = Math.floor(width / 2 + x * right.x + y * down.x);
    const row = Math.floor(height / 2 + x * right.y + y * down.y);
    return column >= 0 && column < width ? (old[row * width + column] ?? 0) : 0;
  };

  const under: number[] = [];
  for (let index = 0; index < pixels.length; index++) {
    const [x, y] = [(index % size) - size / 2, Math.floor(index / size) - size / 2];
    under.length = 0;
    for (const dy of SAMPLES) for (const dx of SAMPLES) under.push(colourAt(x + dx, y + dy));
    pixels[index] = commonest(under);
  }
  const context = blankCanvas(size, size);
  context.putImageData(picture, 0, 0);
  return Texture.from(context.canvas, true);
}

function commonest(colours: number[]): number {
  let [best, most] = [0, 0];
  for (const colour of colours) {
    let count = 0;
    for (const other of colours) if (other === colour) count++;
    if (count > most) [best, most] = [colour, count];
    if (most > colours.length / 2) break;
  }
  return best;
}
