import { Container, type Sprite } from 'pixi.js';
import type { Box } from '../engine/api/actor.ts';
import type { Level } from '../engine/api/level.ts';
import type { Art, Images } from './art.ts';
import { type Piece, piecesOf, TILE } from './autotile.ts';
import { Chunks, type Painting, spriteOf, textOf } from './chunks.ts';
import { curvePainter } from './curves.ts';
import { blankCanvas } from './pixels.ts';

/** Cells along each side of a chunk. */
const CHUNK = 16;
/** A cell's look depends on others this far away. */
const REACH = 2;
/** How well a loop's front foot hides whoever is behind it. */
const VEIL_ALPHA = 0.6;

/** Draws a level in Framestep's own art. */
export class Terrain {
  readonly view = new Container();
  /** The front layer again, to lay over a player who is on the back layer. */
  readonly veil = new Container({ alpha: VEIL_ALPHA });
  readonly chunks = new Chunks();
  private readonly art: Art;
  private readonly images: Images;
  private level?: Level;
  private curveAt?: ReturnType<typeof curvePainter>;

  constructor(art: Art, images: Images) {
    this.art = art;
    this.images = images;
  }

  cover(camera: Box, level: Level, deadline: number): boolean {
    if (level !== this.level) {
      const solid = this.images.get(this.art.solid.url) as HTMLImageElement;
      this.curveAt = level.curves && curvePainter(level, solid);
      this.level = level;
    }
    const painting: Painting = {
      source: level,
      size: CHUNK * level.tileSize,
      describe(x, y) {
        const [left, top, side] = [x * CHUNK - REACH, y * CHUNK - REACH, CHUNK + 2 * REACH];
        const cells = textOf(level, { left, top, columns: side, rows: side });
        return JSON.stringify([cells, level.curves]);
      },
      paint: (x, y) => this.paint(level, x, y),
    };
    return this.chunks.cover(camera, painting, deadline);
  }

  private paint(level: Level, chunkX: number, chunkY: number): Sprite[] {
    const ground = blankChunk();
    let veil: CanvasRenderingContext2D | undefined;
    // Scenery on a curve pokes up into the chunk above, so look one row further down.
    for (let down = 0; down <= CHUNK; down++) {
      for (let across = 0; across < CHUNK; across++) {
        const [column, row] = [chunkX * CHUNK + across, chunkY * CHUNK + down];
        const [left, top] = [across * TILE, down * TILE];
        const curve = this.curveAt?.(column, row);
        if (curve) ground.putImageData(curve.picture, left, top);
        if (curve?.front) {
          veil ??= blankChunk();
          veil.putImageData(curve.picture, left, top);
        }

        // Whatever else the cell holds goes behind its curve.
        for (const piece of piecesOf(level, this.art, column, row).reverse()) {
          this.draw(ground, piece, left, top);
        }
        if (curve?.decor && this.art.decor) {
          const piece = { strip: this.art.decor, frame: curve.decor.frame, x: 0, y: 0, size: TILE };
          this.draw(ground, piece, left, top - curve.decor.height);
        }
      }
    }

    const show = (context: CanvasRenderingContext2D, layer: Container): Sprite =>
      layer.addChild(spriteOf(context, chunkX, chunkY, CHUNK * level.tileSize));
    return [show(ground, this.view), ...(veil ? [show(veil, this.veil)] : [])];
  }

  private draw(context: CanvasRenderingContext2D, piece: Piece, left: number, top: number): void {
    const { strip, frame, x, y, size } = piece;
    const image = this.images.get(strip.url) as HTMLImageElement;
    context.drawImage(image, frame * TILE + x, y, size, size, left + x, top + y, size, size);
  }
}

/** Each drawing goes behind the earlier ones. */
function blankChunk(): CanvasRenderingContext2D {
  const context = blankCanvas(CHUNK * TILE, CHUNK * TILE);
  context.globalCompositeOperation = 'destination-over';
  return context;
}
