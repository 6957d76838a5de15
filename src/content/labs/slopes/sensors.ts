import { angleBetween, sense } from 'framestep';
import type { Level, Player, Surface } from 'framestep';

/** From the centre to each foot, in px (0 to 9, step 1). */
const WIDTH_RADIUS = 9;
/** From the centre down to the feet, in px. */
const HEIGHT_RADIUS = 19;
/** How close a wall can get to the centre, in px. */
const PUSH_RADIUS = 10;
/** Half a tile, in px. */
const KNEE = 8;

/** Looks `above` and `below` each foot. Gives the higher ground. */
export function senseFloor(
  player: Player,
  level: Level,
  above: number,
  below: number,
) {
  const y = player.y + HEIGHT_RADIUS - above;
  const length = above + below;
  let floor: Surface | undefined;
  for (const x of [player.x - WIDTH_RADIUS, player.x + WIDTH_RADIUS]) {
    const found = sense(level, { x, y, direction: 270, length });
    if (!found) continue;
    // Measure from the feet: a negative distance is under the ground.
    found.distance -= above;
    if (!floor || found.distance < floor.distance) floor = found;
  }
  return floor;
}

/** How much room there is over the head, as far as this tick rises. */
export function senseCeiling(player: Player, level: Level): number {
  const y = player.y - HEIGHT_RADIUS + KNEE;
  const length = KNEE + Math.max(-player.vy, 0);
  let room = Infinity;
  for (const x of [player.x - WIDTH_RADIUS, player.x + WIDTH_RADIUS]) {
    const roof = sense(level, { x, y, direction: 90, length });
    if (roof) room = Math.min(room, roof.distance - KNEE);
  }
  return room;
}

/** Moves by vx, or up to a wall. Returns true if it met one. */
export function moveAcross(player: Player, level: Level): boolean {
  const direction = player.vx < 0 ? 180 : 0;
  const length = PUSH_RADIUS + Math.abs(player.vx);
  let reach = length;
  // Knee and shoulder are a tile apart, so no tile fits between them.
  for (const y of [player.y + KNEE, player.y - KNEE]) {
    const wall = sense(level, { x: player.x, y, direction, length });
    // A slope that the feet can follow is not a wall.
    if (
      wall &&
      wall.distance >= 0 &&
      angleBetween(wall.angle, 0) > 45
    ) {
      reach = Math.min(reach, wall.distance);
    }
  }
  if (reach === length) {
    player.x += player.vx;
    return false;
  }
  player.x += Math.sign(player.vx) * (reach - PUSH_RADIUS);
  player.vx = 0;
  return true;
}
