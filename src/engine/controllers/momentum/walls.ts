import { stepX } from 'framestep';
import type { Level, Player, Point } from 'framestep';
import { downOf, shift, speedToward } from './body';
import { senseCeiling, senseWall } from './sensors';

/** On the ground: shortens this tick's step to the free space. */
export function stopAtWall(player: Player, level: Level): void {
  if (player.groundSpeed === 0) return;
  const forward = downOf(player) + Math.sign(player.groundSpeed) * 90;
  const step = speedToward(player, forward);
  const room = senseWall(player, level, forward, step);
  if (step <= room) return;

  const share = Math.max(room, 0) / step;
  player.vx *= share;
  player.vy *= share;
  player.groundSpeed = 0;
}

/** Undoes a step if a slope has lifted the head into a ceiling. */
export function stopAtRoof(player: Player, level: Level, from: Point) {
  const roof = senseCeiling(player, level);
  if (!roof || roof.distance >= 0) return;
  // Only a climb is stopped, so the way back down stays open.
  const up = downOf(player) + 180;
  const nextRise = stepX(player.groundSpeed, player.groundAngle - up);
  if (speedToward(player, up) <= 0 && nextRise <= 0) return;

  player.x = from.x;
  player.y = from.y;
  player.groundSpeed = player.vx = player.vy = 0;
}

/** In the air: moves by vx, but stays out of walls on both sides. */
export function moveAcross(player: Player, level: Level): void {
  for (const way of [0, 180]) {
    const step = Math.max(speedToward(player, way), 0);
    const room = senseWall(player, level, way, step);
    shift(player, Math.min(step, room), way);
    if (step > 0 && room < step) player.vx = 0;
  }
}
