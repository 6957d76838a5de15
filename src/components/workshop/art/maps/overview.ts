/** A whole map in one small picture. */

import type { Design } from '../../../../documents/project.ts';
import { type Scenery, tileOf } from '../../../../documents/skin.ts';
import { type Box, createActor } from '../../../../engine/api/actor.ts';
import { levelBox } from '../../../../engine/api/level.ts';
import { areaBox, maskBox, type Spacing } from '../../../../engine/geometry.ts';
import { areaOf, cellIn, type Grid } from '../../../../engine/grid.ts';
import { SOLID } from '../../../../engine/tile-table.ts';
import type { Images } from '../../../../render/art.ts';
import { drawTile } from '../../../../render/draw-tile.ts';

const WIDEST = 1280;
const TALLEST = 720;
/** Cells smaller than this many pixels are not all drawn: one stands for its neighbours. */
const FINEST = 4;
const COLOURS = { side: '#a3cfee', 'top-down': '#69a067', solid: '#ff1f4b99', ledge: '#ffd91f' };

/** The box round a grid's cells that are not empty, if it has any. */
function filledPart(grid: Grid & Spacing): Box[] {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const [row, text] of grid.rows.entries()) {
    const first = text.search(/[^.]/);
    if (first < 0) continue;
    [left, top, bottom] = [Math.min(left, first), Math.min(top, row), row + 1];
    right = Math.max(right, text.search(/[^.]\.*$/) + 1);
  }
  const area = {
    left: grid.left + left,
    top: grid.top + top,
    columns: right - left,
    rows: bottom - top,
  };
  return bottom > 0 ? [areaBox(grid, area)] : [];
}

function around(boxes: Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const width = Math.max(...boxes.map((box) => box.left + box.width)) - left;
  const height = Math.max(...boxes.map((box) => box.top + box.height)) - top;
  return { left, top, width, height };
}

function drawLayers(
  context: CanvasRenderingContext2D,
  { layers, tiles }: Scenery,
  images: Images,
  view: Box,
  scale: number,
): void {
  for (const layer of layers) {
    const { left, top, columns, rows } = areaOf(layer);
    const step = Math.ceil(FINEST / (layer.cellWidth * scale));
    context.globalAlpha = layer.opacity;
    for (let row = top; row < top + rows; row += step) {
      for (let column = left; column < left + columns; column += step) {
        const tile = tiles[tileOf(cellIn(layer, column, row))];
        const image = tile && images.get(tile.image);
        if (!image) continue;
        const x = column * layer.cellWidth + layer.offsetX - view.left;
        const y = (row + step) * layer.cellHeight + layer.offsetY - view.top;
        drawTile(context, image, tile, x * scale, y * scale, scale * step);
      }
    }
  }
  context.globalAlpha = 1;
}

/** The art, with a wash over what is solid, a bar along what is one-way, and a box at the start. */
export function drawOverview(canvas: HTMLCanvasElement, design: Design, images: Images): void {
  const { level, skin } = design;
  const size = level.tileSize;
  const start = maskBox(createActor(design.player));
  const cells = { ...level, cellWidth: size, cellHeight: size, offsetX: 0, offsetY: 0 };
  const parts = [cells, ...(skin.scenery?.layers ?? [])].flatMap(filledPart);
  const view = around([start, ...(parts.length > 0 ? parts : [levelBox(level)])]);

  // A whole number of pixels to a tile leaves no seams.
  const fit = Math.min(WIDEST / view.width, TALLEST / view.height);
  const scale = fit * size < 1 ? fit : Math.floor(fit * size) / size;
  [canvas.width, canvas.height] = [view.width, view.height].map((side) => Math.ceil(side * scale));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.fillStyle = skin.scenery?.background ?? COLOURS[design.view];
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (skin.scenery) drawLayers(context, skin.scenery, images, view, scale);

  context.setTransform(scale, 0, 0, scale, -view.left * scale, -view.top * scale);
  for (const [row, text] of level.rows.entries()) {
    for (const { 0: run, index } of text.matchAll(/#+|-+/g)) {
      const solid = run[0] === SOLID;
      const [left, top] = [(level.left + index) * size, (level.top + row) * size];
      context.fillStyle = solid ? COLOURS.solid : COLOURS.ledge;
      context.fillRect(left, top, run.length * size, solid ? size : size / 3);
    }
  }
  for (const [colour, width] of [['#000', 12] as const, ['#fff', 6] as const]) {
    [context.strokeStyle, context.lineWidth] = [colour, width / scale];
    context.strokeRect(start.left, start.top, start.width, start.height);
  }
}
