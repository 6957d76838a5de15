import type { Player, Point } from 'framestep';

/** How many whole pixels to move on this tick, across and down. */
export function wholeSteps(ball: Player): Point {
  ball.spareX += ball.vx;
  ball.spareY += ball.vy;
  const x = Math.round(ball.spareX);
  const y = Math.round(ball.spareY);
  // The fraction that was not used is kept for the next tick.
  ball.spareX -= x;
  ball.spareY -= y;
  return { x, y };
}
