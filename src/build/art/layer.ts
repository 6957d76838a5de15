import type { Parts } from './grid.ts';
import { checkColour, type Palette } from './palette.ts';
import { CLEAR, encloses, mirror, type PixelGrid, type Point, turn, widthOf } from './picture.ts';
import { fail, integer, type Line, words } from './source.ts';

/** A frame being drawn, and what it can be drawn with. */
export interface Canvas {
  frame: PixelGrid;
  wraps: boolean;
  palette: Palette;
  parts: Parts;
}

/** Draws a line's comma-separated layers, back to front. */
export function drawLayers(canvas: Canvas, line: Line): void {
  for (const layer of line.text.split(',')) {
    const [name = '', ...args] = words(layer);
    if (name === 'fill') fill(canvas, args, line);
    else stamp(canvas, name, args, line);
  }
}

/** `PART [X Y] [mirror] [turn]…` */
function stamp(canvas: Canvas, name: string, args: string[], line: Line): void {
  let part = canvas.parts.get(name) ?? fail(line, `unknown part "${name}"`);
  const place: number[] = [];
  for (const word of args) {
    if (word === 'mirror') part = mirror(part);
    else if (word === 'turn') part = turn(part);
    else place.push(integer(word, line));
  }
  if (place.length !== 0 && place.length !== 2) {
    fail(line, `"${name}" takes an x and a y, or neither`);
  }
  const [left = 0, top = 0] = place;
  const width = widthOf(canvas.frame);
  for (const [y, row] of part.entries()) {
    const target = canvas.frame[top + y];
    for (const [offset, colour] of row.entries()) {
      if (colour === CLEAR) continue;
      let x = left + offset;
      if (canvas.wraps) x = ((x % width) + width) % width;
      if (!target?.[x]) fail(line, `"${name}" sticks out of the frame`);
      target[x] = colour;
    }
  }
}

/** `fill COLOUR X Y X Y X Y…`, a polygon clipped to the frame. */
function fill(canvas: Canvas, args: string[], line: Line): void {
  const [colour = '', ...numbers] = args;
  checkColour(canvas.palette, colour, line);
  const corners: Point[] = [];
  for (let i = 0; i < numbers.length; i += 2) {
    corners.push([integer(numbers[i], line), integer(numbers[i + 1], line)]);
  }
  if (corners.length < 3) fail(line, 'a fill needs at least three corners');
  for (const [y, row] of canvas.frame.entries()) {
    for (const x of row.keys()) {
      if (encloses(corners, x, y)) row[x] = colour;
    }
  }
}
