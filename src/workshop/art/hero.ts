/** The player's mask, and where it stands. Feet are the middle of the mask's bottom edge. */

import { type Actor, type Box, createActor, type Point } from '../../engine/api/actor.ts';
import type { Level } from '../../engine/api/level.ts';
import { maskBox } from '../../engine/geometry.ts';
import type { Program } from '../../engine/take.ts';
import { depthInWall } from '../../engine/walls.ts';
import { assignsTo } from '../../program/queries.ts';

export function maskOf(actor: Partial<Actor>): Box {
  return createActor(actor).mask;
}

export function feetOf(actor: Partial<Actor>): Point {
  const { x, y, mask } = createActor(actor);
  return { x: x + mask.left + mask.width / 2, y: y + mask.top + mask.height };
}

export function standing<Fields extends Partial<Actor>>(
  actor: Fields,
  feet: Point,
  mask = maskOf(actor),
): Fields {
  const [x, y] = [feet.x - mask.left - mask.width / 2, feet.y - mask.top - mask.height];
  return { ...actor, x, y, mask };
}

/** The file that sets the player's mask as the game runs, so that the project's own has no effect. */
export function maskSetterIn(files: Program): string | undefined {
  return Object.keys(files).find((name) => assignsTo(files[name], 'player.mask'));
}

export function isInWall(level: Level, actor: Partial<Actor>): boolean {
  return depthInWall(level, maskBox(createActor(actor))) > 0;
}
