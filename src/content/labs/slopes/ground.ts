import { clamp, stepY } from 'framestep';
import type { Input, Level, Player } from 'framestep';
import { jump, leaveGround } from './jump';
import { aimAlongGround } from './land';
import { run } from './run';
import { moveAcross, senseCeiling, senseFloor } from './sensors';

/** The most a slope can pull, in px a tick each tick (0 to 0.5). */
const SLOPE_FACTOR = 0.125;
/** How far the feet reach down for the ground, in px (0 to 16). */
const SNAP_DISTANCE = 14;
/** The highest step that the feet climb, in px. */
const STEP_HEIGHT = 14;
/** The most that anything can reach, in px a tick (1 to 16). */
export const SPEED_LIMIT = 16;

/** On the ground there is one speed, and it follows the surface. */
export function moveOnGround(
  player: Player,
  input: Input,
  level: Level,
): void {
  if (input.pressed.jump) {
    jump(player);
    return;
  }

  // The steeper the slope, the harder it pulls, unless you stand still.
  if (player.groundSpeed !== 0) {
    player.groundSpeed += stepY(SLOPE_FACTOR, player.groundAngle);
  }
  run(player, Number(input.held.right) - Number(input.held.left));
  const speed = player.groundSpeed;
  player.groundSpeed = clamp(speed, -SPEED_LIMIT, SPEED_LIMIT);
  aimAlongGround(player);

  const { x, y } = player;
  player.y += player.vy;
  if (moveAcross(player, level)) player.groundSpeed = 0;
  snapToFloor(player, level);

  // Undo the step if a slope has lifted the head into a ceiling.
  if (player.y < y && senseCeiling(player, level) < 0) {
    player.x = x;
    player.y = y;
    player.groundSpeed = player.vx = player.vy = 0;
  }
}

/** Puts the feet back on the ground, and reads its angle. */
function snapToFloor(player: Player, level: Level): void {
  const floor = senseFloor(player, level, STEP_HEIGHT, SNAP_DISTANCE);
  if (floor) {
    player.y += floor.distance;
    player.groundAngle = floor.angle;
  } else {
    leaveGround(player);
  }
}
