import { angleBetween, sense, stepX, stepY } from 'framestep';
import type { Level, Player, Surface } from 'framestep';
import {
  downOf,
  heightRadius,
  modeOf,
  speedToward,
  widthRadius,
} from './body';

/** How close a wall can get to the centre, in px (10 to 16, step 1). */
const PUSH_RADIUS = 10;
/** Half a tile, in px, so no tile fits between two wall sensors. */
const KNEE = 8;

/** Sensors A and B. They look `above` and `below` the feet. */
export function senseFloor(
  player: Player,
  level: Level,
  above: number,
  below: number,
) {
  return senseCorners(player, level, downOf(player), above, below);
}

/** Sensors C and D: the same pair, upside down. */
export function senseCeiling(player: Player, level: Level) {
  const up = downOf(player) + 180;
  const reach = 8 + Math.max(speedToward(player, up), 0);
  return senseCorners(player, level, up, reach, reach);
}

/**
 * Sensor E or F, which looks at knee and at shoulder height. It gives
 * the free space on that side, if a wall is within `reach`.
 */
export function senseWall(
  player: Player,
  level: Level,
  direction: number,
  reach: number,
) {
  const down = downOf(player);
  // Look from the height that this tick's move will reach.
  const drop = player.grounded ? speedToward(player, down) : 0;
  let room = Infinity;
  for (const height of [drop + KNEE, drop - KNEE]) {
    const wall = sense(level, {
      x: player.x + stepX(height, down),
      y: player.y + stepY(height, down),
      direction,
      length: PUSH_RADIUS + reach,
      layer: player.layer,
    });
    if (!wall || wall.distance < 0) continue;
    // A slope that the feet can follow is not a wall.
    if (modeOf(wall.angle) === modeOf(player.groundAngle)) continue;
    if (angleBetween(wall.angle, player.groundAngle) < 45) continue;
    room = Math.min(room, wall.distance - PUSH_RADIUS);
  }
  return room;
}

/** Gives the nearer surface, measured from the body's edge. */
function senseCorners(
  player: Player,
  level: Level,
  direction: number,
  inside: number,
  outside: number,
) {
  const start = heightRadius(player) - inside;
  let nearest: Surface | undefined;
  for (const side of [-widthRadius(player), widthRadius(player)]) {
    const found = sense(level, {
      x: player.x + stepX(start, direction) + stepY(side, direction),
      y: player.y + stepY(start, direction) + stepX(side, direction),
      direction,
      length: inside + outside,
      layer: player.layer,
    });
    if (!found) continue;
    found.distance -= inside;
    if (!nearest || found.distance < nearest.distance) nearest = found;
  }
  return nearest;
}
