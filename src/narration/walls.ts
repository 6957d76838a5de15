/** The player's meetings with solid tiles. They are read from where it went, not from its code. */

import type { Actor, Box, Player } from '../engine/api/actor.ts';
import { cellOf, type Level } from '../engine/api/level.ts';
import { angleBetween, stepX, stepY } from '../engine/api/maths.ts';
import { shapeIn } from '../engine/api/tiles.ts';
import { DIRECTIONS } from '../engine/directions.ts';
import { maskBox } from '../engine/geometry.ts';
import { depthInWall, gapToWall, isMeasurable, TOLERANCE, wallBetween } from '../engine/walls.ts';
import { type Happening, type Moment, pixels, placeText } from './happening.ts';

/** In the order of `DIRECTIONS`. */
const SIDES = {
  'top-down': ['right wall', 'top wall', 'left wall', 'bottom wall'],
  side: ['right wall', 'ceiling', 'left wall', 'floor'],
};
/** A sensor can stop a body this far from the wall, in pixels. */
const SENSOR_REACH = 4;

/** Whether a slope or a curve runs under a corner or the middle of the player's mask. */
export function isOnSlope(level: Level, player: Actor): boolean {
  const { left, top, width, height } = maskBox(player);
  return [left - 1, left + width / 2, left + width + 1].some((x) =>
    [top, top + height / 2, top + height - 1, top + height + 1].some((y) => {
      const tile = shapeIn(level, cellOf(level, x), cellOf(level, y), player.layer === 1 ? 1 : 0);
      return tile?.heights.some((each) => each !== tile.heights[0]);
    }),
  );
}

/** Running up a wall or across a ceiling, which is not hitting it. */
function isClinging({ grounded, angle = 0 }: Player): boolean {
  return grounded && angleBetween(angle, 0) > 45;
}

/** On a slope the mask's corners rightly dip into the ground, so only its waist counts there. */
function bodyOf(player: Player, sloped: boolean): Box {
  const box = maskBox(player);
  // A point collides as the pixel that it is in.
  if (box.width <= 1 && box.height <= 1) {
    return { left: Math.floor(box.left), top: Math.floor(box.top), width: 1, height: 1 };
  }
  return sloped ? { ...box, top: box.top + box.height / 2 - 1, height: 1 } : box;
}

export function wallEvents(moment: Moment): Happening[] {
  const { lab, before, now } = moment;
  const players = [before.player, now.player];
  if (players.some((player) => isClinging(player) || !isMeasurable(lab.level, player.mask)))
    return [];
  const sloped = players.some((player) => isOnSlope(lab.level, player));
  const [from, to] = players.map((player) => bodyOf(player, sloped));
  const [was, depth] = [from, to].map((box) => depthInWall(lab.level, box));

  const inside = (text: string): Happening[] => [{ topic: 'inside', text }];
  if (depth > 0 && (was === 0 || moment.index === 1)) {
    return inside(`mask is ${pixels(depth)} inside a wall, at ${placeText(now.player)}`);
  }
  if (was > 0) return depth > 0 ? [] : inside(`out of the wall, at ${placeText(now.player)}`);
  if (from.width === to.width && wallBetween(lab.level, from, to)) {
    return inside(
      `went through a wall, from ${placeText(before.player)} to ${placeText(now.player)}`,
    );
  }

  return SIDES[lab.view].flatMap((side, index) => {
    // Landing has its own words, and `grounded` may follow the touch by a tick.
    const around = moment.frames.slice(moment.index - 1, moment.index + 2);
    const told = side === 'floor' && around.some(({ player }) => player.grounded);
    const verb = !told && meeting(moment, from, to, index * 90);
    return verb ? [{ topic: side, text: `${verb} the ${side}` }] : [];
  });
}

/** How the player met the wall on one side this tick, if it did. */
function meeting(moment: Moment, from: Box, to: Box, direction: number): string | undefined {
  const { lab, frames, index, before, now } = moment;
  const along = (x: number, y: number): number => stepX(x, direction) + stepY(y, direction);
  const step = (a: Actor, b: Actor): number => along(b.x - a.x, b.y - a.y);
  const moved = step(before.player, now.player);
  const approach = step((frames[index - 2] ?? before).player, before.player);
  const [speedWas, speed] = [before, now].map(({ player }) => along(player.vx, player.vy));

  const reach = Math.max(approach, speedWas, moved, 0) + SENSOR_REACH;
  const [room, gap] = [from, to].map((box) => gapToWall(lab.level, box, direction, reach));
  const turned = speedWas > 0 && speed < -speedWas / 4;
  const steeredAway = now.input.hold.includes(DIRECTIONS[(direction / 90 + 2) % DIRECTIONS.length]);
  if (turned && !steeredAway && room <= speedWas + 1) return 'bounced off';
  // A wall sensor, or a snap to the last free pixel, can leave a gap of one.
  const cutShort = gap <= 1 && speedWas > 0 && speed <= 0;
  if (room > TOLERANCE && (cutShort || (gap <= TOLERANCE && moved > TOLERANCE))) return 'hit';
  if (Math.abs(moved) > TOLERANCE || gap === Infinity) return undefined;

  const key = DIRECTIONS[direction / 90];
  const pushing = now.input.hold.includes(key);
  if (gap > TOLERANCE && approach > TOLERANCE && pushing) return `stopped ${pixels(gap)} before`;
  const steers = lab.view === 'top-down' || direction % 180 === 0;
  const newPush = steers && pushing && !before.input.hold.includes(key);
  return newPush && gap <= 1 ? 'already against' : undefined;
}
