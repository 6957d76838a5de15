/** Where the player starts. Places are the middle of the mask's bottom edge: its feet. */

import type { View } from '../../documents/game-spec.ts';
import type { Point } from '../../engine/api/actor.ts';
import { cellOf, type Level, levelBox } from '../../engine/api/level.ts';
import { areaOf, cellIn, reframe } from '../../engine/grid.ts';
import { EMPTY, SOLID } from '../../engine/tile-table.ts';
import { wordsOf } from '../names.ts';
import type { Built, MapLevel, Size } from '../types.ts';
import { boxesOf, unionOf } from './cells.ts';

const START = /^(spawn|spawnpoint|player|playerstart|playerspawn|start|startpoint|hero)$/;
const BESIDE = /^(point|pos|position|location|marker|level|here|one|p)$/;

/** The feet of the thing that is most likely the start. "Enemy spawn" is not one. */
export function startAmong(objects: { names: string[]; feet: Point }[]): Point | undefined {
  const isStart = (name: string) => {
    const words = wordsOf(name).filter((word) => !BESIDE.test(word));
    return words.length > 0 && words.every((word) => START.test(word));
  };
  const starts = objects.filter(({ names }) => names.some(isStart));
  return (starts.find(({ names }) => /player|hero/i.test(names.join())) ?? starts[0])?.feet;
}

/** The start itself if it is free. In a side view, the floor straight below it. */
function settle(level: Level, start: Point, mask: Size, onFloor: boolean): Point | undefined {
  const { left, top, width, height } = levelBox(level);
  const [x, y] = [Math.round(start.x), Math.round(start.y)];
  if (x < left || x > left + width || y < top || y > top + height) return undefined;
  const first = cellOf(level, x - mask.width / 2) - level.left;
  const end = Math.ceil((x + mask.width / 2) / level.tileSize) - level.left;
  const tilesAt = (row: number) =>
    level.rows[row - level.top]?.slice(Math.max(first, 0), end) ?? '';

  const below = Math.ceil(y / level.tileSize);
  for (let row = Math.max(cellOf(level, y - mask.height), level.top); row < below; row++) {
    if (tilesAt(row).includes(SOLID)) return undefined;
  }
  if (!onFloor) return { x, y };
  for (let row = below; row < level.top + level.rows.length; row++) {
    if (/[#-]/.test(tilesAt(row))) return { x, y: row * level.tileSize };
  }
  return undefined;
}

/** The closest spot with this much room, in one pass over the level. */
function nearest(level: Level, target: Point, room: Size, onFloor: boolean): Point | undefined {
  const { tileSize, rows, left, top } = level;
  const [across, down] = [room.width, room.height].map((side) => Math.ceil(side / tileSize) || 1);
  const headroom = new Uint32Array(rows[0]?.length ?? 0);
  let best: Point | undefined;
  let least = Infinity;
  for (const [row, tiles] of rows.entries()) {
    for (let column = 0, run = 0; column < tiles.length; column++) {
      headroom[column] = tiles[column] === SOLID ? 0 : headroom[column] + 1;
      run = headroom[column] >= down ? run + 1 : 0;
      if (run < across) continue;
      const middle = left + column + 1 - across / 2;
      if (onFloor && cellIn(level, Math.floor(middle), top + row + 1) === EMPTY) continue;
      const [x, y] = [middle * tileSize, (top + row + 1) * tileSize];
      const distance = (x - target.x) ** 2 + (y - target.y) ** 2;
      if (distance < least) [best, least] = [{ x, y }, distance];
    }
  }
  return best;
}

/** The middle of what the map's layers hold, which may be one corner of a large blank map. */
function middleOf({ choices, box }: MapLevel): Point {
  const boxes = choices.length > 0 ? boxesOf(choices) : [box];
  const areas = boxes.map((each) => ({ ...each, columns: each.width, rows: each.height }));
  const { left, top, columns, rows } = unionOf(areas);
  return { x: left + columns / 2, y: top + rows / 2 };
}

/** The level with room above it, for a map whose only floors are at its very top. */
function withSky(level: Level, mask: Size): Level {
  const area = areaOf(level);
  const sky = Math.ceil(mask.height / level.tileSize);
  return reframe(level, { ...area, top: area.top - sky, rows: area.rows + sky });
}

export function findSpawn(
  level: Level,
  map: MapLevel,
  view: View,
  mask: Size,
): Pick<Built, 'spawn' | 'warning'> {
  const target = map.start ?? middleOf(map);
  // With no start to go by, open ground is better than a crack that only just fits.
  const roomy = { width: mask.width * 3, height: mask.height * 2 };
  const find = (onFloor: boolean) =>
    (map.start ? settle(level, target, mask, onFloor) : nearest(level, target, roomy, onFloor)) ??
    nearest(level, target, mask, onFloor);

  const spawn =
    view === 'side'
      ? (find(true) ?? nearest(withSky(level, mask), target, mask, true))
      : find(false);
  if (spawn) return { spawn };
  const inTheAir = view === 'side' && find(false);
  if (inTheAir) return { spawn: inTheAir, warning: 'There is no floor to stand on.' };
  return {
    spawn: { x: Math.round(target.x), y: level.top * level.tileSize },
    warning: 'There is no room for the player, so they start above the level.',
  };
}
