import { signal } from '@preact/signals';
import type { Design } from '../../documents/project.ts';
import { type Cell, cellsBetween, isInside } from '../../engine/geometry.ts';
import { areaOf } from '../../engine/grid.ts';
import { EMPTY, ONE_WAY, SLOPE_DOWN, SLOPE_UP, SOLID } from '../../engine/tile-table.ts';
import { type Paint, painted, regionAt } from '../../workshop/level/ground.ts';
import {
  CURVES,
  OBJECTS,
  withCurve,
  withObject,
  withoutObjects,
  withStart,
} from '../../workshop/level/objects.ts';
import type { Message } from '../message.ts';
import type { Workbench } from './workbench.ts';

export const TOOLS = ['Paint', 'Fill', 'Erase', 'Scroll'] as const;
export type Tool = (typeof TOOLS)[number];

/** The level's tile that each gives. Decoration is a picture with no collision of its own. */
export const GROUNDS = {
  Solid: SOLID,
  'One-way': ONE_WAY,
  'Slope up': SLOPE_UP,
  'Slope down': SLOPE_DOWN,
  Decoration: undefined,
};
export type Brush = keyof typeof GROUNDS | keyof typeof OBJECTS | keyof typeof CURVES | 'Start';

export function isOneOf<Table extends object>(
  table: Table,
  name: string,
): name is string & keyof Table {
  return Object.hasOwn(table, name);
}

/** What the level editor is holding, and the strokes made with it. */
export class Brushes {
  readonly tool = signal<Tool>('Paint');
  readonly brush = signal<Brush>('Solid');
  readonly look = signal<Paint['look']>('plain');
  readonly layer = signal<number | undefined>(undefined);
  /** Whether the map shows what is solid. */
  readonly collision = signal(false);
  /** How many tiles a new platform travels. */
  readonly trip = signal(4);
  /** Why the last edit was turned away. */
  readonly refusal = signal<Message | undefined>(undefined);

  readonly bench: Workbench;
  /** `spent` once it has done something that is not done by dragging. */
  private stroke?: { tool: Tool; last: Cell; spent: boolean };

  constructor(bench: Workbench) {
    this.bench = bench;
  }

  pick(brush: Brush): void {
    this.brush.value = brush;
    const fills = this.tool.value === 'Fill' && isOneOf(GROUNDS, brush);
    if (!fills) this.tool.value = 'Paint';
  }

  begin(cell: Cell, tool = this.tool.value): void {
    this.refusal.value = undefined;
    // The keys' cursor begins on the player, who can be any distance outside the level.
    if (!isInside(areaOf(this.bench.design.peek().level), cell)) return;
    this.stroke = { tool, last: cell, spent: false };
    this.reach(cell);
  }

  /** Carries a stroke on to a cell, if one has begun. */
  reach(to: Cell): void {
    const { stroke, bench } = this;
    if (!stroke) return;
    this.attempt(() => {
      const before = bench.design.peek();
      const area = areaOf(before.level);
      let design = before;
      for (const cell of cellsBetween(stroke.last, to)) {
        if (stroke.spent || !isInside(area, cell)) continue;
        const [changes, spent] = this.touch(design, cell, stroke.tool);
        [design, stroke.spent] = [{ ...design, ...changes }, spent];
      }
      stroke.last = to;
      bench.preview(design);
    });
  }

  end(): void {
    if (this.stroke) this.attempt(() => this.bench.change());
    this.stroke = undefined;
  }

  attempt(edit: () => void): void {
    try {
      edit();
    } catch (error) {
      this.refusal.value = { bad: true, text: (error as Error).message };
    }
  }

  /** What a stroke does to one cell, and whether that is all that it does. */
  private touch(design: Design, cell: Cell, tool: Tool): [Partial<Design>, boolean] {
    const [brush, layer] = [this.brush.value, this.layer.value];
    const spans = [{ ...cell, length: 1 }];
    if (tool === 'Erase') {
      const removed = withoutObjects(design, cell);
      // A click on a coin leaves the picture behind it, and one on a hill the floor under it.
      if (removed) return [removed, true];
      const ground = brush === 'Decoration' ? undefined : EMPTY;
      return [painted(design, spans, { ground, look: 'none', layer }), false];
    }
    if (brush === 'Start') return [withStart(design, cell), false];
    if (isOneOf(CURVES, brush)) return [withCurve(design, cell, brush), true];
    if (isOneOf(OBJECTS, brush)) {
      return [
        withObject(design, cell, brush, this.trip.value),
        brush !== 'Coin' && brush !== 'Spikes',
      ];
    }
    const paint = { ground: GROUNDS[brush], look: this.look.value, layer };
    const fills = tool === 'Fill';
    return [painted(design, fills ? regionAt(design, cell, paint) : spans, paint), fills];
  }
}
