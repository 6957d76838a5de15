import type { Body, Point } from 'framestep';

/** The middle of the bottom of the mask. */
export function feetOf({ x, y, mask }: Body): Point {
  return {
    x: x + mask.left + mask.width / 2,
    y: y + mask.top + mask.height,
  };
}
