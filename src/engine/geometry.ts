/** Boxes, in pixels, and cells. The controllers have their own, because they are there to be read. */
import type { Body, Box, Point } from './api/actor.ts';
import type { Area } from './grid.ts';

export interface Cell {
  column: number;
  row: number;
}

export type Size = Pick<Box, 'width' | 'height'>;

/** The size of a layer's cells, and where its cell (0, 0) is, in pixels. */
export type Spacing = Record<'cellWidth' | 'cellHeight' | 'offsetX' | 'offsetY', number>;

/** Where a body's mask is in the level. */
export function maskBox({ x, y, mask }: Pick<Body, 'x' | 'y' | 'mask'>): Box {
  return { ...mask, left: x + mask.left, top: y + mask.top };
}

/** Where an area of a layer's cells is in the level. */
export function areaBox({ cellWidth, cellHeight, offsetX, offsetY }: Spacing, area: Area): Box {
  return {
    left: area.left * cellWidth + offsetX,
    top: area.top * cellHeight + offsetY,
    width: area.columns * cellWidth,
    height: area.rows * cellHeight,
  };
}

/** The room between two boxes along x and along y. It is negative where they overlap. */
export function gapsBetween(a: Box, b: Box): Point {
  return {
    x: Math.max(a.left - b.left - b.width, b.left - a.left - a.width),
    y: Math.max(a.top - b.top - b.height, b.top - a.top - a.height),
  };
}

/** Boxes that only touch do not overlap. */
export function overlaps(a: Box, b: Box): boolean {
  const { x, y } = gapsBetween(a, b);
  return x < 0 && y < 0;
}

export function distanceBetween(a: Box, b: Box): number {
  const gaps = gapsBetween(a, b);
  const [x, y] = [Math.max(gaps.x, 0), Math.max(gaps.y, 0)];
  return Math.sqrt(x * x + y * y);
}

/** A point on the edge counts. */
export function contains({ left, top, width, height }: Box, { x, y }: Point): boolean {
  return x >= left && x <= left + width && y >= top && y <= top + height;
}

export function isInside({ left, top, columns, rows }: Area, { column, row }: Cell): boolean {
  return column >= left && column < left + columns && row >= top && row < top + rows;
}

/** Every cell on a line, because a quick drag skips some between one event and the next. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [dx, dy] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: from.column + Math.round((dx * step) / (steps || 1)),
    row: from.row + Math.round((dy * step) / (steps || 1)),
  }));
}
