/** Rows of characters, one to a cell. A change makes a new grid, which shares its other rows. */

import { EMPTY } from './tile-table.ts';

/** The most cells that a map may have. */
export const MAX_CELLS = 4_000_000;

/** Rows may differ in length. Whatever is missing is empty. */
export interface Grid {
  readonly rows: readonly string[];
  /** The column and row of the first character. */
  readonly left: number;
  readonly top: number;
}

/** A rectangle of cells. */
export interface Area {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

/** Some cells side by side. */
export interface Span {
  column: number;
  row: number;
  length: number;
}

export function areaOf({ rows, left, top }: Grid): Area {
  const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return { left, top, columns, rows: rows.length };
}

/** Outside the rows, every cell is empty. */
export function cellIn(grid: Grid, column: number, row: number): string {
  return grid.rows[row - grid.top]?.[column - grid.left] ?? EMPTY;
}

/** What a grid has of an area. It is never larger than the grid, however large or far the area. */
export function partOf({ rows, left, top }: Grid, area: Area): Grid {
  const [across, down] = [area.left - left, area.top - top];
  const part = rows
    .slice(Math.max(down, 0), Math.max(down + area.rows, 0))
    .map((row) => row.slice(Math.max(across, 0), Math.max(across + area.columns, 0)));
  return { rows: part, left: Math.max(area.left, left), top: Math.max(area.top, top) };
}

/** Exactly this area of a grid, with empty cells where the grid does not reach. */
export function reframe<Kind extends Grid>(grid: Kind, area: Area): Kind {
  const shift = area.left - grid.left;
  const margin = EMPTY.repeat(Math.min(Math.max(-shift, 0), area.columns));
  const rows = Array.from({ length: area.rows }, (_, index) => {
    const row = grid.rows[area.top + index - grid.top] ?? '';
    const kept = row.slice(Math.max(shift, 0), Math.max(shift + area.columns, 0));
    return (margin + kept).padEnd(area.columns, EMPTY);
  });
  return { ...grid, rows, left: area.left, top: area.top };
}

/** The grid with these cells changed. It grows to reach them, and is the same one if none differs. */
export function withSpans<Kind extends Grid>(grid: Kind, spans: Span[], character: string): Kind {
  const left = spans.reduce((least, { column }) => Math.min(least, column), grid.left);
  const top = spans.reduce((least, { row }) => Math.min(least, row), grid.top);
  const old = areaOf(grid);
  const right = spans.reduce(
    (most, { column, length }) => Math.max(most, column + length),
    old.left + old.columns,
  );
  const bottom = spans.reduce((most, { row }) => Math.max(most, row + 1), old.top + old.rows);
  if (!((right - left) * (bottom - top) <= MAX_CELLS)) {
    throw new Error('That would take a layer over the limit of 4 million cells.');
  }
  const margin = EMPTY.repeat(grid.left - left);
  const rows = [...Array<string>(grid.top - top).fill(''), ...grid.rows.map((row) => margin + row)];

  let changed = false;
  for (const { column, row, length } of spans) {
    const [start, text] = [column - left, character.repeat(length)];
    const old = rows[row - top] ?? '';
    if (old.slice(start, start + length).padEnd(length, EMPTY) === text) continue;
    while (rows.length <= row - top) rows.push('');
    rows[row - top] = old.slice(0, start).padEnd(start, EMPTY) + text + old.slice(start + length);
    changed = true;
  }
  return changed ? { ...grid, rows, left, top } : grid;
}
