/** A level to play, from a map and the choice of what is solid. */

import type { View } from '../../documents/game-spec.ts';
import type { Box } from '../../engine/api/actor.ts';
import { areaBox } from '../../engine/geometry.ts';
import { type Area, type Grid, MAX_CELLS } from '../../engine/grid.ts';
import { ONE_WAY, SOLID } from '../../engine/tile-table.ts';
import type { Built, Choice, MapLevel, Size, Solids } from '../types.ts';
import { boxesOf, refuseIfOversized, rowsOf, unionOf } from './cells.ts';
import { findSpawn } from './spawn.ts';

const SOLID_CODE = SOLID.charCodeAt(0);
const ONE_WAY_CODE = ONE_WAY.charCodeAt(0);
/** The grid is split no finer than this many pixels to follow a shifted layer. */
const FINEST_SPLIT = 4;

function divisorOf(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : divisorOf(b, a % b);
}

function areaUnder({ left, top, width, height }: Box, size: number): Area {
  return {
    left: Math.round(left / size),
    top: Math.round(top / size),
    columns: Math.ceil(width / size),
    rows: Math.ceil(height / size),
  };
}

/** The largest square tile that fits every chosen layer, and the area that holds them all. */
function gridFor(map: MapLevel, chosen: Choice[]): { tileSize: number; area: Area } {
  const layers = chosen.map(({ layer }) => layer);
  const boxes = [map.box, ...boxesOf(chosen)];
  const grid = (tileSize: number) => ({
    tileSize,
    area: unionOf(boxes.map((box) => areaUnder(box, tileSize))),
  });
  const sides = layers.flatMap(({ cellWidth, cellHeight }) => [cellWidth, cellHeight]);
  const coarse = (layers.length > 0 ? sides : [map.cell.width, map.cell.height]).reduce(divisorOf);
  const shifts = layers.flatMap(({ offsetX, offsetY }) => [offsetX, offsetY]);
  const fine = grid(shifts.reduce(divisorOf, coarse));
  const fits = fine.tileSize >= FINEST_SPLIT && fine.area.columns * fine.area.rows <= MAX_CELLS;
  return fits ? fine : grid(coarse);
}

/** Marks the tiles under a choice's cells. Of a one-way cell, only the top edge matters. */
function mark(codes: Uint16Array, area: Area, size: number, choice: Choice, code: number): void {
  const { layer, values } = choice;
  const corner = areaUnder(areaBox(layer, layer), size);
  const [across, down] = [layer.cellWidth / size, layer.cellHeight / size];
  for (let index = 0; index < layer.values.length; index++) {
    const value = layer.values[index];
    if (value === 0 || (values && !values.has(value))) continue;
    const column = corner.left - area.left + (index % layer.columns) * across;
    const top = corner.top - area.top + Math.floor(index / layer.columns) * down;
    for (let row = top; row < top + (code === SOLID_CODE ? down : 1); row++) {
      const start = row * area.columns + column;
      for (let at = start; at < start + across; at++) codes[at] = code;
    }
  }
}

/** Refuses a map whose tiles would split into too many squares. */
export function buildLevel(map: MapLevel, solids: Solids, view: View, mask: Size): Built {
  const [oneWay, solid] = ['one-way', 'solid'].map((solidity) =>
    map.choices.filter(({ id }) => solids[id] === solidity),
  );
  const { tileSize, area } = gridFor(map, [...oneWay, ...solid]);
  refuseIfOversized(area, `In square tiles of ${tileSize} px, ${map.name}`);

  function draw(wanted: (choice: Choice) => boolean, trim: boolean): Grid {
    const codes = new Uint16Array(area.columns * area.rows);
    for (const choice of oneWay.filter(wanted)) mark(codes, area, tileSize, choice, ONE_WAY_CODE);
    for (const choice of solid.filter(wanted)) mark(codes, area, tileSize, choice, SOLID_CODE);
    return { rows: rowsOf(codes, area, trim), left: area.left, top: area.top };
  }
  const level = { ...draw(() => true, false), tileSize };
  const plain = draw(({ bare }) => bare || map.art.layers.length === 0, true);
  const scenery = { ...map.art, plain };
  return { level, scenery, images: map.images, ...findSpawn(level, map, view, mask) };
}
