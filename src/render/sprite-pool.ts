import { Container, Sprite, type Texture } from 'pixi.js';

/** Sprites that each drawing uses again. */
export class SpritePool {
  readonly view = new Container<Sprite>();
  private used = 0;

  /** It is still placed as it was in the last drawing. */
  next(texture: Texture): Sprite {
    const sprite = this.view.children[this.used++] ?? this.view.addChild(new Sprite());
    sprite.texture = texture;
    sprite.visible = true;
    return sprite;
  }

  /** Ends a drawing, and hides the sprites that it did not use. */
  finish(): void {
    for (const spare of this.view.children.slice(this.used)) spare.visible = false;
    this.used = 0;
  }
}
