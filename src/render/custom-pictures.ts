import { Texture } from 'pixi.js';
import type { Cut } from '../documents/skin.ts';
import type { ActorStrip } from './art.ts';
import { blankCanvas } from './pixels.ts';
import { longestSideFor, shrunk } from './sizes.ts';

/** Cuts a project's own frames out as they are first drawn. Held frames and stand-ins share one. */
export class CustomPictures {
  private readonly urls: string[];
  private readonly side: number;
  private readonly made = new Map<string, Texture>();

  constructor(strips: ActorStrip[]) {
    this.urls = [...new Set(strips.map(({ url }) => url))];
    const distinct = new Map(
      strips.flatMap(
        (strip) => strip.cuts?.map((cut) => [this.keyOf(strip, cut), strip] as const) ?? [],
      ),
    );
    this.side = longestSideFor([...distinct.values()]);
  }

  /** It has the strip's shape, but may be smaller. */
  get(image: HTMLImageElement, strip: ActorStrip, cut: Cut): Texture {
    const key = this.keyOf(strip, cut);
    const texture = this.made.get(key) ?? this.cut(image, strip, cut);
    this.made.set(key, texture);
    return texture;
  }

  private cut(image: HTMLImageElement, strip: ActorStrip, cut: Cut): Texture {
    const { left, top, width, height, offsetX = 0, offsetY = 0 } = cut;
    const size = shrunk(strip, this.side);
    const context = blankCanvas(size.width, size.height);
    context.imageSmoothingEnabled = false;
    context.scale(size.width / strip.width, size.height / strip.height);
    context.drawImage(image, left, top, width, height, offsetX, offsetY, width, height);
    return Texture.from(context.canvas, true);
  }

  private keyOf({ url, width, height }: ActorStrip, cut: Cut): string {
    return JSON.stringify([this.urls.indexOf(url), width, height, cut]);
  }
}
