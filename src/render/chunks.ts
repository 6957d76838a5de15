import { Sprite, Texture } from 'pixi.js';
import type { Box } from '../engine/api/actor.ts';
import { type Area, type Grid, partOf } from '../engine/grid.ts';

export interface Painting {
  /** Whatever is being painted. Chunks are checked for changes only when this is another object. */
  source: object;
  /** A chunk's side, in level pixels. */
  size: number;
  /** Text that differs whenever the chunk's picture would. It is asked again of an old source. */
  describe(x: number, y: number): string;
  paint(x: number, y: number): Sprite[];
}

interface Chunk extends Pick<Painting, 'source' | 'describe'> {
  sprites: Sprite[];
}

/** Paints a map in squares as the camera reaches them, so neither its size nor an edit costs much. */
export class Chunks {
  private readonly shown = new Map<string, Chunk>();

  /** Paints until `deadline`, but at least one chunk. Returns whether the box is covered. */
  cover({ left, top, width, height }: Box, painting: Painting, deadline: number): boolean {
    const { source, size, describe, paint } = painting;
    let [late, covered] = [false, true];
    const unseen = new Set(this.shown.keys());
    for (let down = 0; down <= Math.ceil(height / size); down++) {
      for (let across = 0; across <= Math.ceil(width / size); across++) {
        const [x, y] = [Math.floor(left / size) + across, Math.floor(top / size) + down];
        if (x * size >= left + width || y * size >= top + height) continue;
        const key = `${x},${y},${size}`;
        const old = this.shown.get(key);
        unseen.delete(key);
        if (old?.source === source) continue;
        covered = !late;
        if (late) continue;

        const same = old && old.describe(x, y) === describe(x, y);
        if (!same) this.drop(key);
        this.shown.set(key, { source, describe, sprites: same ? old.sprites : paint(x, y) });
        late = performance.now() > deadline;
      }
    }
    for (const key of unseen) this.drop(key);
    return covered;
  }

  clear(): void {
    for (const key of this.shown.keys()) this.drop(key);
  }

  private drop(key: string): void {
    for (const sprite of this.shown.get(key)?.sprites ?? []) {
      sprite.destroy({ texture: true, textureSource: true });
    }
    this.shown.delete(key);
  }
}

/** A painted chunk, in its place. */
export function spriteOf(
  { canvas }: CanvasRenderingContext2D,
  x: number,
  y: number,
  size: number,
): Sprite {
  const place = { x: x * size, y: y * size, width: size, height: size };
  return new Sprite({ texture: Texture.from(canvas, true), ...place });
}

/** What a grid holds in an area, and where its edges cut across it. */
export function textOf(grid: Grid, area: Area): string {
  return [area.left - grid.left, area.top - grid.top, ...partOf(grid, area).rows].join('\n');
}
