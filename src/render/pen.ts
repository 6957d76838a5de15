import { Container, Texture } from 'pixi.js';
import type { Box } from '../engine/api/actor.ts';
import { INK } from './colours.ts';
import { SpritePool } from './sprite-pool.ts';

/** Half a game pixel: one screen pixel at the usual size. */
const LINE = 0.5;
const CIRCLE_SIDES = 32;

/** A rectangle, by its middle. The turn is in radians. */
type Slab = [x: number, y: number, width: number, height: number, turn: number];

/**
 * Draws overlay lines in level pixels. They are stretched sprites from a pool: Pixi's Graphics
 * would rebuild its geometry on every frame.
 */
export class Pen {
  private readonly edges = new SpritePool();
  private readonly marks = new SpritePool();
  readonly view = new Container({ children: [this.edges.view, this.marks.view] });

  /** Replaces the last drawing with whatever `paint` draws. */
  redraw(paint: () => void): void {
    paint();
    this.edges.finish();
    this.marks.finish();
  }

  /** A wash of colour, under all lines. */
  fill({ left, top, width, height }: Box, colour: string, alpha: number): void {
    lay(this.edges, [left + width / 2, top + height / 2, width, height, 0], colour, alpha);
  }

  dot(x: number, y: number, size: number, colour: string): void {
    this.mark([x, y, size, size, 0], colour);
  }

  line(x1: number, y1: number, x2: number, y2: number, colour: string, weight = 2 * LINE): void {
    const length = Math.hypot(x2 - x1, y2 - y1) + weight;
    this.mark([(x1 + x2) / 2, (y1 + y2) / 2, length, weight, Math.atan2(y2 - y1, x2 - x1)], colour);
  }

  /** An arrow of no length points nowhere, so it is not drawn. */
  arrow(x: number, y: number, dx: number, dy: number, colour: string): void {
    if (dx === 0 && dy === 0) return;
    const [tipX, tipY, angle] = [x + dx, y + dy, Math.atan2(dy, dx)];
    this.line(x, y, tipX, tipY, colour);
    for (const barb of [angle - 0.5, angle + 0.5]) {
      this.line(tipX, tipY, tipX - 4 * Math.cos(barb), tipY - 4 * Math.sin(barb), colour);
    }
  }

  /** The line lies just inside the box, so touching boxes do not seem to overlap. */
  box({ left, top, width, height }: Box, colour: string): void {
    const [x1, y1] = [left + LINE / 2, top + LINE / 2];
    const [x2, y2] = [left + width - LINE / 2, top + height - LINE / 2];
    this.line(x1, y1, x2, y1, colour, LINE);
    this.line(x1, y2, x2, y2, colour, LINE);
    this.line(x1, y1, x1, y2, colour, LINE);
    this.line(x2, y1, x2, y2, colour, LINE);
  }

  circle(x: number, y: number, radius: number, colour: string): void {
    const corner = (side: number): [number, number] => {
      const angle = (side * 2 * Math.PI) / CIRCLE_SIDES;
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    };
    for (let side = 0; side < CIRCLE_SIDES; side++) {
      this.line(...corner(side), ...corner(side + 1), colour);
    }
  }

  private mark(slab: Slab, colour: string): void {
    const [x, y, width, height, turn] = slab;
    lay(this.edges, [x, y, width + 2 * LINE, height + 2 * LINE, turn], INK.dark, 0.7);
    lay(this.marks, slab, colour, 1);
  }
}

function lay(pool: SpritePool, slab: Slab, colour: string, alpha: number): void {
  const [x, y, width, height, turn] = slab;
  const sprite = pool.next(Texture.WHITE);
  sprite.anchor.set(0.5);
  sprite.position.set(x, y);
  sprite.scale.set(width, height);
  sprite.rotation = turn;
  sprite.tint = colour;
  sprite.alpha = alpha;
}
