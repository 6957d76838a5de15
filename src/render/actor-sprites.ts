import { Rectangle, type Sprite, Texture } from 'pixi.js';
import type { Actor } from '../engine/api/actor.ts';
import { alphaOf, backToFront } from '../engine/looks.ts';
import { type ActorStrip, type Art, type Images, loadImage, type StripImage } from './art.ts';
import { pictureCutter } from './custom-pictures.ts';
import { SpritePool } from './sprite-pool.ts';
import { Turner } from './turned.ts';

const GHOST_ALPHA = 0.4;
const SHADOW_ALPHA = 0.28;
const SHADOW_ORIGIN = { x: 16, y: 30 };

/** Gives a strip's picture by its number. */
type Pictures = (frame: number) => Texture | undefined;

function sideBySide(image: HTMLImageElement, { frames }: StripImage): Texture[] {
  const { source, width, height } = Texture.from(image);
  const size = width / frames;
  return Array.from(
    { length: frames },
    (_, index) => new Texture({ source, frame: new Rectangle(index * size, 0, size, height) }),
  );
}

/** Draws the actors, from a pool of sprites. */
export class ActorSprites {
  private readonly sprites = new SpritePool();
  readonly view = this.sprites.view;
  private readonly strips: Map<string, ActorStrip>;
  private readonly shadow?: StripImage;
  /** A strip gives none while it loads. */
  private readonly pictures = new Map<StripImage, Pictures>();
  private readonly custom: ReturnType<typeof pictureCutter>;
  private readonly turner = new Turner();
  private readonly failed = new Set<string>();
  private readonly redraw: () => void;

  /** A strip that is not among `images` loads when first drawn, and then calls `redraw`. */
  constructor(art: Art, images: Images, redraw: () => void) {
    this.strips = new Map(Object.entries(art.actors));
    this.shadow = art.shadow;
    this.redraw = redraw;
    this.custom = pictureCutter([...this.strips.values()]);
    for (const strip of [...this.strips.values(), art.shadow]) {
      const image = strip && images.get(strip.url);
      if (image) this.pictures.set(strip, this.cut(image, strip));
    }
  }

  /** False if the actor's animation or frame is not in the sheet, or its image failed to load. */
  hasPicture({ animation, frame }: Actor): boolean {
    const strip = this.strips.get(animation);
    return !!strip && !this.failed.has(strip.url) && frame >= 0 && frame < strip.frames;
  }

  /** `ghost` is the player from before an edit. */
  draw(actors: Actor[], ghost: Actor | undefined): void {
    for (const actor of actors) this.drawShadow(actor);
    if (ghost) this.drawPicture(ghost, GHOST_ALPHA);
    for (const actor of backToFront(actors)) this.drawPicture(actor, 1);
    this.sprites.finish();
  }

  /** A shadow stays at the origin, however the picture is offset. */
  private drawShadow(actor: Actor): void {
    const frame = this.strips.get(actor.animation)?.shadow;
    const shadow = frame !== undefined && this.shadow && this.picturesOf(this.shadow)(frame);
    if (shadow) this.place(actor, shadow, SHADOW_ALPHA).pivot.copyFrom(SHADOW_ORIGIN);
  }

  private drawPicture(actor: Actor, alpha: number): void {
    const strip = this.strips.get(actor.animation);
    const picture = strip && this.picturesOf(strip)(Math.floor(actor.frame));
    if (!picture) return;
    const { offsetX = 0, offsetY = 0, angle = 0 } = actor;
    const scale = strip.cuts ? strip.width / picture.width : 1;
    const origin = {
      x: (strip.originX - Math.round(offsetX)) / scale,
      y: (strip.originY - Math.round(offsetY)) / scale,
    };
    // The sprite is mirrored after it is turned, which reverses the turn.
    const turned = this.turner.turn(picture, origin, actor.flipped ? -angle : angle);
    const sprite = this.place(actor, turned?.texture ?? picture, alpha, scale);
    sprite.pivot.copyFrom(turned?.pivot ?? origin);
    if (!turned) sprite.angle = -angle;
  }

  private cut(image: HTMLImageElement, strip: StripImage | ActorStrip): Pictures {
    if ('cuts' in strip && strip.cuts) {
      const { cuts } = strip;
      return (frame) => cuts[frame] && this.custom(image, strip, cuts[frame]);
    }
    const textures = sideBySide(image, strip);
    return (frame) => textures[frame];
  }

  private picturesOf(strip: StripImage): Pictures {
    const pictures = this.pictures.get(strip);
    if (pictures) return pictures;
    const none: Pictures = () => undefined;
    this.pictures.set(strip, none);
    loadImage(strip.url)
      .then((image) => this.pictures.set(strip, this.cut(image, strip)))
      .catch(() => this.failed.add(strip.url))
      .then(this.redraw);
    return none;
  }

  private place(actor: Actor, texture: Texture, alpha: number, scale = 1): Sprite {
    const sprite = this.sprites.next(texture);
    sprite.alpha = alpha * alphaOf(actor);
    sprite.scale.set(actor.flipped ? -scale : scale, scale);
    sprite.angle = 0;
    sprite.position.set(Math.round(actor.x), Math.round(actor.y));
    return sprite;
  }
}
