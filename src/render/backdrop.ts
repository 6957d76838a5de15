import { Rectangle, Texture } from 'pixi.js';
import type { Box } from '../engine/api/actor.ts';
import { LAYER_WIDTH } from '../engine/api/backdrop.ts';
import type { LayerCopy } from '../engine/trace.ts';
import type { Art, Images } from './art.ts';
import { SpritePool } from './sprite-pool.ts';

/** Draws the pictures behind the level, in screen pixels, from a pool of sprites. */
export class Backdrop {
  private readonly sprites = new SpritePool();
  readonly view = this.sprites.view;
  private readonly layers: Art['backdrop'];
  private readonly pictures = new Map<LayerCopy['layer'], Texture>();
  /** The sky's first pixel, which carries on upward on a tall stage. */
  private readonly zenith?: Texture;

  constructor(art: Art, images: Images) {
    this.layers = art.backdrop;
    for (const { layer, url } of art.backdrop) {
      this.pictures.set(layer, Texture.from(images.get(url) as HTMLImageElement));
    }
    const sky = this.pictures.get('sky');
    this.zenith = sky && new Texture({ source: sky.source, frame: new Rectangle(0, 0, 1, 1) });
  }

  /** Draws the copies that the program placed, or else enough to fill the screen. */
  draw(camera: Box, copies = this.copiesFor(camera)): void {
    for (const { layer, x, y } of copies) {
      const picture = this.pictures.get(layer);
      if (!picture) continue;
      const top = camera.height - picture.height + y;
      if (layer === 'sky' && this.zenith && top > 0) this.place(this.zenith, x, 0, top);
      this.place(picture, x, top, picture.height);
    }
    this.sprites.finish();
  }

  private copiesFor({ left, width }: Box): LayerCopy[] {
    return this.layers.flatMap(({ layer, rate }) => {
      const shift = ((Math.round(left * rate) % LAYER_WIDTH) + LAYER_WIDTH) % LAYER_WIDTH;
      const length = Math.ceil((width + shift) / LAYER_WIDTH);
      return Array.from({ length }, (_, copy) => ({ layer, x: copy * LAYER_WIDTH - shift, y: 0 }));
    });
  }

  private place(texture: Texture, x: number, y: number, height: number): void {
    const sprite = this.sprites.next(texture);
    sprite.position.set(x, y);
    sprite.scale.set(LAYER_WIDTH / texture.width, height / texture.height);
  }
}
