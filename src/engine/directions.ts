/** Directions. Goals hold them as degrees, 0 right and 90 up, so that a case can be turned. */
import { wrapAngle } from './api/maths.ts';

/** In the order of a strip's facings. */
export const DIRECTIONS = ['right', 'up', 'left', 'down'] as const;
export type Way = (typeof DIRECTIONS)[number];

export function degreesOf(way: Way | number): number {
  return typeof way === 'number' ? wrapAngle(way) : DIRECTIONS.indexOf(way) * 90;
}

export function nameOf(degrees: number): string {
  return DIRECTIONS[degrees / 90] ?? `toward ${Number(degrees.toFixed(1))}°`;
}
