import { angleOf, debug, stepX, stepY } from 'framestep';
import type { Input, Player, Point, World } from 'framestep';
import { aim } from './aim';
import { animate } from './animate';

const DASH_SPEED = 6;

/** Calculates the first step of a dash, but does not move the fox. */
export function update(player: Player, input: Input, world: World) {
  player.direction = aim(player, input);
  player.vx = stepX(DASH_SPEED, player.direction);
  player.vy = stepY(DASH_SPEED, player.direction);

  animate(player, world.sheet);
  if (input.pointer) drawGap(player, input.pointer);
}

/** Draws the way to the pointer as a step across, then one down. */
function drawGap(from: Point, to: Point): void {
  const dx = Math.round(to.x - from.x);
  const dy = Math.round(to.y - from.y);
  const angle = Math.round(angleOf(dx, dy));
  debug.text(from.x, 10, `angleOf(${dx}, ${dy}) is ${angle}°`);
  debug.line(from.x, from.y, to.x, from.y, 'cyan');
  debug.line(to.x, from.y, to.x, to.y, 'yellow');

  // The labels go outside the triangle, away from the arrow.
  const dxAt = from.y + (dy > 0 ? -8 : 8);
  const dyAt = to.x + (dx < 0 ? -20 : 20);
  debug.text(from.x + dx / 2, dxAt, `dx ${dx}`, 'cyan');
  debug.text(dyAt, from.y + dy / 2, `dy ${dy}`, 'yellow');
}
