/** A tile layer's cells, from any of Tiled's encodings. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Area } from '../../engine/grid.ts';
import { Refusal } from '../errors.ts';
import { inflate } from '../inflate.ts';
import { admit, cellsFrom, refuseIfOversized, sumOf, unionOf, usedArea } from '../maps/cells.ts';
import type { Reading } from '../reading.ts';
import type { Cells } from '../types.ts';
import type { TiledLayer, TiledMap } from './schema.ts';

/** A cell's top four bits are flags, and the rest are its tile's id. */
export const ID_BITS = 0x0fffffff;

function fromPacked(text: string, compression: string, cells: number): Uint32Array {
  let bytes: Uint8Array;
  try {
    bytes = fromBase64(text.replace(/\s+/g, ''));
  } catch {
    throw new Refusal('It is damaged: its data is not base64.');
  }
  if (compression) bytes = inflate(bytes, compression, cells * 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(bytes.length >> 2).map((_, index) => view.getUint32(index * 4, true));
}

function fromElements(text: string): number[] {
  const tiles = text.matchAll(/<tile\b(?:\s+gid\s*=\s*["']([^"'<]*))?/g);
  return Array.from(tiles, ([, gid = 0]) => Number(gid));
}

function fromCsv(text: string): number[] {
  return Array.from(text.matchAll(/[^\s,]+/g), ([gid]) => Number(gid));
}

function decode(layer: TiledLayer, data: string | unknown[], area: Area): Cells {
  const { encoding, compression } = layer;
  const fromText = (text: string) => {
    if (encoding === 'base64') return fromPacked(text, compression, area.columns * area.rows);
    return encoding === 'xml' ? fromElements(text) : fromCsv(text);
  };
  const cells = cellsFrom(area, typeof data === 'string' ? fromText(data) : data);
  // A flipped nothing is still nothing.
  for (let index = 0; index < cells.values.length; index++) {
    if ((cells.values[index] & ID_BITS) === 0) cells.values[index] = 0;
  }
  return cells;
}

/** An infinite layer reaches only as far as its tiles, whatever its chunks and stated size. */
function fromChunks(layer: TiledLayer, reading: Reading): Cells {
  const chunks = (layer.chunks ?? []).map(({ x, y, width, height, data }) => {
    const area = { left: x, top: y, columns: width, rows: height };
    admit(area, reading);
    return decode(layer, data, area);
  });
  const area = unionOf(chunks.map(usedArea));
  refuseIfOversized(area);
  // Only the gaps between the chunks are still to be counted.
  const size = area.columns * area.rows;
  reading.countCells(Math.max(size - sumOf(chunks.map(({ values }) => values.length)), 0));
  const cells = { ...area, values: new Uint32Array(size) };
  for (const { left, top, columns, values } of chunks) {
    values.forEach((value, index) => {
      if (value === 0) return;
      const row = top - cells.top + Math.floor(index / columns);
      cells.values[row * cells.columns + left - cells.left + (index % columns)] = value;
    });
  }
  return cells;
}

export function cellsOf(layer: TiledLayer, map: TiledMap, reading: Reading): Cells {
  const { data, width = map.width, height = map.height } = layer;
  const isBlank = data === undefined || (typeof data === 'string' && data.trim() === '');
  if (layer.chunks || (map.infinite && isBlank)) return fromChunks(layer, reading);
  if (data === undefined) throw new Refusal('It is damaged: `data` is missing.');
  const area = { left: 0, top: 0, columns: width, rows: height };
  admit(area, reading);
  return decode(layer, data, area);
}
