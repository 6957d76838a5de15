/** Edits to what stands in a level: the start, coins and the like, and curves. */

import type { Design } from '../../documents/project.ts';
import { type Actor, createActor } from '../../engine/api/actor.ts';
import { cutCurve } from '../../engine/api/curves.ts';
import { type Curve, cellOf, type Level } from '../../engine/api/level.ts';
import { clamp } from '../../engine/api/maths.ts';
import { type Cell, isInside, maskBox, overlaps } from '../../engine/geometry.ts';
import { areaOf } from '../../engine/grid.ts';

/** Each is in every stored frame, so more would slow a school laptop. */
export const MAX_OBJECTS = 100;

const PLATFORM = { animation: 'platform', mask: { left: -24, top: 0, width: 48, height: 6 } };

/** `role` is what rules.ts goes by. */
export const OBJECTS = {
  Coin: { animation: 'coin', role: 'pickup', mask: { left: -6, top: -14, width: 12, height: 12 } },
  Spikes: {
    animation: 'spikes',
    role: 'hazard',
    mask: { left: -6, top: -8, width: 12, height: 8 },
  },
  Flag: { animation: 'flag', role: 'goal', mask: { left: -6, top: -32, width: 12, height: 32 } },
  Ferry: { ...PLATFORM, vx: 1, vy: 0 },
  Lift: { ...PLATFORM, vx: 0, vy: -1 },
} satisfies Record<string, Partial<Actor>>;

export const CURVES = {
  'Hill up': ({ column, row }) => ({
    shape: 'hill',
    from: [column, row + 1],
    to: [column + 8, row - 2],
  }),
  'Hill down': ({ column, row }) => ({
    shape: 'hill',
    from: [column, row],
    to: [column + 8, row + 3],
  }),
  Loop: ({ column, row }) => ({ shape: 'loop', at: [column, row + 1], radius: 5 }),
} satisfies Record<string, (cell: Cell) => Curve>;

/** The cell that an actor stands in. A platform lies along the top of its own. */
export function cellOfActor(level: Level, fields: Partial<Actor>): Cell {
  const { x, y, mask, animation } = createActor(fields);
  const bottom = animation === 'platform' ? y : y + mask.top + mask.height - 1;
  return { column: cellOf(level, x + mask.left + mask.width / 2), row: cellOf(level, bottom) };
}

export function objectsIn({ level, actors }: Design, cell: Cell): Partial<Actor>[] {
  return actors.filter((actor) => {
    const { column, row } = cellOfActor(level, actor);
    return column === cell.column && row === cell.row;
  });
}

/** Spikes send the player back to the start, so on the start they hold it there for good. */
export function startsOnSpikes({ player, actors }: Design): boolean {
  const start = maskBox(createActor(player));
  return actors.some(
    (fields) => fields.role === 'hazard' && overlaps(start, maskBox(createActor(fields))),
  );
}

/** `trip` is how many tiles a platform goes before it turns back. */
export function withObject(
  design: Design,
  cell: Cell,
  name: keyof typeof OBJECTS,
  trip: number,
): Partial<Design> {
  const { tileSize } = design.level;
  const moves = OBJECTS[name].animation === 'platform';
  const object = {
    ...OBJECTS[name],
    x: (cell.column + 0.5) * tileSize,
    y: (cell.row + (moves ? 0 : 1)) * tileSize,
    ...(moves && { trip: trip * tileSize }),
  };
  const there = objectsIn(design, cell);
  if (there.some((other) => JSON.stringify(other) === JSON.stringify(object))) return {};
  const actors = [...design.actors.filter((other) => !there.includes(other)), object];
  if (actors.length > Math.max(MAX_OBJECTS, design.actors.length)) {
    throw new Error(`A level holds at most ${MAX_OBJECTS} coins, spikes, flags and platforms.`);
  }
  return { actors };
}

/** The player's feet go on the bottom of the cell. */
export function withStart({ level, player }: Design, { column, row }: Cell): Partial<Design> {
  const { left, top, width, height } = createActor(player).mask;
  const x = (column + 0.5) * level.tileSize - left - width / 2;
  const y = (row + 1) * level.tileSize - top - height;
  return x === player.x && y === player.y ? {} : { player: { ...player, x, y } };
}

export function withCurve(
  { level }: Design,
  cell: Cell,
  name: keyof typeof CURVES,
): Partial<Design> {
  return { level: { ...level, curves: [...(level.curves ?? []), CURVES[name](cell)] } };
}

/** Takes away any thing or curve in a cell. Gives nothing if there is none. */
export function withoutObjects(design: Design, cell: Cell): Partial<Design> | undefined {
  const { level, actors } = design;
  const there = objectsIn(design, cell);
  if (there.length > 0) return { actors: actors.filter((actor) => !there.includes(actor)) };
  const curves = level.curves?.filter(
    (curve) => ![0, 1].some((layer) => cutCurve(curve, cell.column, cell.row, layer)),
  );
  return curves?.length === level.curves?.length ? undefined : { level: { ...level, curves } };
}

/** The level's cell that is nearest to this one, which may be outside it. */
export function nearestIn(level: Level, { column, row }: Cell): Cell {
  const { left, top, columns, rows } = areaOf(level);
  return { column: clamp(column, left, left + columns - 1), row: clamp(row, top, top + rows - 1) };
}

/** After a resize: things outside the level go, and the start comes inside. */
export function keptInside(design: Design): Partial<Design> {
  const { level, player, actors } = design;
  const area = areaOf(level);
  const inside = actors.filter((actor) => isInside(area, cellOfActor(level, actor)));
  const start = cellOfActor(level, player);
  return {
    ...(inside.length < actors.length && { actors: inside }),
    ...(!isInside(area, start) && withStart(design, nearestIn(level, start))),
  };
}
