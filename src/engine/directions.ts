/** Directions. Goals hold them as degrees, 0 right and 90 up, so that a case can be turned. */
import { wrapAngle } from './api/maths.ts';

/** In the order of a strip's facings. */
export const DIRECTIONS = ['right', 'up', 'left', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function degreesOf(direction: Direction | number): number {
  return typeof direction === 'number' ? wrapAngle(direction) : DIRECTIONS.indexOf(direction) * 90;
}

export function nameOf(degrees: number): string {
  return DIRECTIONS[degrees / 90] ?? `toward ${Number(degrees.toFixed(1))}°`;
}
