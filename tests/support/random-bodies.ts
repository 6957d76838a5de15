/** What the property tests of the side-view colliders share. */
import * as fc from 'fast-check';
import { updateWith } from './sandbox.ts';

export const real = (min, max) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);

export const maskOf = (widest) =>
  fc.record({ left: real(-9, 0), top: real(-30, 0), width: real(2, widest), height: real(2, 30) });

/** Ten rows of ten of these tiles. */
export const grid = (tiles) =>
  fc.array(fc.string({ unit: fc.constantFrom(...tiles), minLength: 10, maxLength: 10 }), {
    minLength: 10,
    maxLength: 10,
  });

/** Takes one of `player.moves` on each tick, and keeps what `collide` returns in `player.hit`. */
export const TAKE_MOVES = updateWith(
  `[player.vx, player.vy] = player.moves[world.tick - 1];
   player.hit = collide(player, world.level);`,
  "import { collide } from './collide';",
);
