import type { Body, Point } from 'framestep';

/** The middle of the bottom of the mask. */
export function feetOf({ x, y, mask }: Body): Point {
  return {
    x: x + mask.left + mask.width / 2,
    y: y + mask.top + mask.height,
  };
}

/** The body's polygon: its mask, or its mask cut to a point. */
export function polygonOf(body: Body, pointed: boolean): Point[] {
  const feet = feetOf(body);
  const half = body.mask.width / 2;
  const head = feet.y - body.mask.height;
  // The corners are cut at 45°, so they fit against a 45° slope.
  const knees = pointed ? Math.max(feet.y - half, head) : feet.y;
  return [
    { x: feet.x - half, y: head },
    { x: feet.x + half, y: head },
    { x: feet.x + half, y: knees },
    feet,
    { x: feet.x - half, y: knees },
  ];
}
