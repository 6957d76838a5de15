import { wrapAngle } from 'framestep';

/**
 * Turns a compass bearing into a facing:
 * 0 right, 1 up, 2 left or 3 down.
 */
export function facingOf(bearing: number): number {
  // A bearing starts from up, and goes round the other way.
  const direction = 90 - bearing;

  const nearest = Math.round(wrapAngle(direction) / 90);
  // Angles just below 360 round up to 4, which is right again.
  return nearest % 4;
}
