import type { Body, Level } from 'framestep';
import { sidesOf, tilesIn } from './tiles';

/** Enough to search about five tiles in every direction. */
const MAX_TRIES = 100;

/** Moves a body that is inside a solid to the nearest free place. */
export function pushOut(body: Body, level: Level): void {
  if (!wallIn(body, level)) return;
  const start = sidesOf(body);
  const pushes = [{ x: 0, y: 0 }];
  const add = (x: number, y: number) => {
    if (!pushes.some((p) => p.x === x && p.y === y))
      pushes.push({ x, y });
  };

  for (let tries = 0; tries < MAX_TRIES; tries++) {
    // Try the shortest push that has not been tried yet.
    pushes.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
    const { x, y } = pushes[tries];
    const moved = { ...body, x: body.x + x, y: body.y + y };
    const wall = wallIn(moved, level);
    if (!wall) {
      body.x += x;
      body.y += y;
      return;
    }
    // Go further, past each side of that tile, but never back.
    if (y <= 0) add(x, wall.top - start.bottom);
    if (x <= 0) add(wall.left - start.right, y);
    if (x >= 0) add(wall.right - start.left, y);
    if (y >= 0) add(x, wall.bottom - start.top);
  }
  // It is very deep. Go up, and search again on the next tick.
  body.y -= level.tileSize;
  body.vy = 0;
}

/** A tile that the body overlaps. One-way tiles do not count. */
function wallIn(body: Body, level: Level) {
  return tilesIn(sidesOf(body), level).find(({ kind }) => kind !== '-');
}
