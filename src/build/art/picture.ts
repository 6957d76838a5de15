/** Rows of palette characters, top row first. */
export type PixelGrid = string[][];

export type Point = [x: number, y: number];

export const CLEAR = '.';
const OUTLINE = 'k';

export function widthOf(picture: PixelGrid): number {
  return picture[0]?.length ?? 0;
}

export function colourAt(picture: PixelGrid, x: number, y: number): string {
  return picture[y]?.[x] ?? CLEAR;
}

export function paint(
  width: number,
  height: number,
  colour: (x: number, y: number) => string,
): PixelGrid {
  return Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_pixel, x) => colour(x, y)),
  );
}

export function mirror(picture: PixelGrid): PixelGrid {
  return picture.map((row) => [...row].reverse());
}

/** A quarter turn clockwise. */
export function turn(picture: PixelGrid): PixelGrid {
  const height = picture.length;
  return paint(height, widthOf(picture), (x, y) => colourAt(picture, y, height - 1 - x));
}

/** Grows the picture by a pixel on every side and outlines its shape. */
export function outline(picture: PixelGrid): PixelGrid {
  const at = (x: number, y: number): string => colourAt(picture, x - 1, y - 1);
  return paint(widthOf(picture) + 2, picture.length + 2, (x, y) => {
    if (at(x, y) !== CLEAR) return at(x, y);
    // Leaving out the diagonals keeps corners round.
    const around = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)];
    return around.some((colour) => colour !== CLEAR) ? OUTLINE : CLEAR;
  });
}

/** Whether a pixel's centre is inside a polygon, by the even-odd rule. */
export function encloses(corners: Point[], x: number, y: number): boolean {
  let inside = false;
  for (const [index, [x1, y1]] of corners.entries()) {
    const [x2, y2] = corners.at(index - 1) ?? [x1, y1];
    if (y1 > y === y2 > y) continue;
    const crossing = x1 + ((y + 0.5 - y1) * (x2 - x1)) / (y2 - y1);
    if (x + 0.5 < crossing) inside = !inside;
  }
  return inside;
}
