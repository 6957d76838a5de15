import { checkColour, type Palette } from './palette.ts';
import { outline, type PixelGrid } from './picture.ts';
import { type Block, fail, words } from './source.ts';

/** Named pictures that a frame can stamp. */
export type Parts = Map<string, PixelGrid>;

/** Adds a block's grids, which stand side by side, to the parts. */
export function addGrids(block: Block, palette: Palette, parts: Parts): void {
  const { args: names, heading, body } = block;
  if (names.length === 0 || body.length === 0) {
    fail(heading, 'a grid needs a name, then rows of pixels');
  }
  for (const [column, name] of names.entries()) {
    if (parts.has(name)) fail(heading, `part "${name}" is already defined`);
    const picture = readColumn(block, column, palette);
    parts.set(name, block.kind === 'outlined' ? outline(picture) : picture);
  }
}

function readColumn(block: Block, column: number, palette: Palette): PixelGrid {
  const picture: PixelGrid = [];
  for (const line of block.body) {
    const cells = words(line.text);
    if (cells.length !== block.args.length) {
      fail(line, `found ${cells.length} grids for ${block.args.length} names`);
    }
    const row = [...(cells[column] ?? '')];
    const width = (picture[0] ?? row).length;
    if (row.length !== width) {
      const name = block.args[column];
      fail(line, `ragged grid "${name}": ${row.length} pixels, not ${width}`);
    }
    for (const key of row) checkColour(palette, key, line);
    picture.push(row);
  }
  return picture;
}
