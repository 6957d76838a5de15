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

function readColumn({ args: names, body }: Block, column: number, palette: Palette): PixelGrid {
  const width = [...(words(body[0].text)[column] ?? '')].length;
  return body.map((line) => {
    const cells = words(line.text);
    if (cells.length !== names.length)
      fail(line, `found ${cells.length} grids for ${names.length} names`);
    const row = [...cells[column]];
    if (row.length !== width) {
      fail(line, `ragged grid "${names[column]}": ${row.length} pixels, not ${width}`);
    }
    for (const key of row) checkColour(palette, key, line);
    return row;
  });
}
