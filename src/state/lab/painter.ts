import { signal } from '@preact/signals';
import { type MapFile, WALLS, withTile } from '../../documents/maps.ts';
import type { Level } from '../../engine/api/level.ts';
import { type Cell, cellsBetween } from '../../engine/geometry.ts';
import type { Source } from './source.ts';

/** No hand drags this many cells between two events, but a camera can jump any distance. */
const MAX_STROKE = 1000;

/** A tile, and the map that it goes in. */
export interface Brush {
  file: MapFile;
  tile: string;
}

/** Paints by rewriting a map's text, so that saving, history, sharing and Reset all follow. */
export class Painter {
  readonly brush = signal<Brush | undefined>(undefined);
  readonly showWalls = signal(false);
  private readonly source: Source;
  private readonly level: Level;

  constructor(source: Source, level: Level) {
    this.source = source;
    this.level = level;
  }

  holds({ file, tile }: Brush): boolean {
    return this.brush.value?.file === file && this.brush.value.tile === tile;
  }

  /** Picks a brush up and shows what it will change, or puts it down again. */
  toggle(brush: Brush): void {
    this.brush.value = this.holds(brush) ? undefined : brush;
    if (!this.brush.value) return;
    this.source.file.value = brush.file;
    if (brush.file === WALLS) this.showWalls.value = true;
  }

  /** Only the cells of the lab's own map can be painted. They count from its first character. */
  reaches({ column, row }: Cell): boolean {
    return this.level.rows[row]?.[column] !== undefined;
  }

  stroke(from: Cell, to: Cell): void {
    const brush = this.brush.value;
    const length = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
    if (!brush || !(length <= MAX_STROKE)) return;
    let text = this.source.program.peek()[brush.file];
    for (const cell of cellsBetween(from, to)) {
      if (this.reaches(cell)) text = withTile(brush.file, text, cell, brush.tile);
    }
    this.source.write(brush.file, text);
  }
}
