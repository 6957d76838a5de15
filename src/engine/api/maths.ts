/** The game moves in steps called ticks, this many each second. */
export const TICKS_PER_SECOND = 60;

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Moves `value` toward `target` by `step`, and never past it. */
export function approach(value: number, target: number, step: number): number {
  return value < target ? Math.min(value + step, target) : Math.max(value - step, target);
}

/** Keeps `value` between `low` and `high`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** The same angle, from 0 up to but not including 360: -90 gives 270. */
export function wrapAngle(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** The shortest turn between two angles, from 0 to 180 degrees. */
export function angleBetween(a: number, b: number): number {
  const turn = wrapAngle(a - b);
  return Math.min(turn, 360 - turn);
}

/**
 * The direction of a step, in degrees: 0 is right and 90 is up.
 * A step of (0, 0) has no direction, and gives 0.
 */
export function angleOf(dx: number, dy: number): number {
  if (dx === 0 && dy === 0) return 0;
  return wrapAngle(Math.atan2(-dy, dx) / RADIANS_PER_DEGREE);
}

/** How far right a step of this length and direction goes. */
export function stepX(length: number, degrees: number): number {
  // Math.cos leaves 6e-17 for straight up, enough to hit a wall.
  if (wrapAngle(degrees) % 180 === 90) return 0;
  return length * Math.cos(degrees * RADIANS_PER_DEGREE);
}

/** How far down a step of this length and direction goes. */
export function stepY(length: number, degrees: number): number {
  return stepX(length, degrees + 90);
}
