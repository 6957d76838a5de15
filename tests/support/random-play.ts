import * as fc from 'fast-check';
import { cellIn } from '../../src/engine/grid.ts';

/** Seeded spans of random keys. */
export function randomPlay(actions, seed, spans) {
  const span = fc.record({ ticks: fc.integer({ min: 1, max: 24 }), hold: fc.subarray(actions) });
  return fc.sample(span, { seed, numRuns: spans, unbiased: true });
}

/** Whether the centre of an actor's mask is in a solid tile, or is nowhere at all. */
export function buried(level, { x, y, vx, vy, mask }) {
  if (![x, y, vx, vy].every(Number.isFinite)) return true;
  const column = Math.floor((x + mask.left + mask.width / 2) / level.tileSize);
  const row = Math.floor((y + mask.top + mask.height / 2) / level.tileSize);
  return cellIn(level, column, row) === '#';
}

/** How far apart the leftmost and rightmost places on a path are. */
export function spread(path) {
  const xs = path.map(({ x }) => x);
  return Math.max(...xs) - Math.min(...xs);
}
