import type { Point } from '../../engine/api/actor.ts';
import { areaBox } from '../../engine/geometry.ts';
import { Refusal, within } from '../errors.ts';
import { Art } from '../maps/art.ts';
import { refuseIfOversized, sumOf, tally, unionOf } from '../maps/cells.ts';
import { startAmong } from '../maps/spawn.ts';
import { extensionOf, nameOf, stemOf } from '../names.ts';
import { checked, colourOf } from '../parse.ts';
import type { Reading } from '../reading.ts';
import type { CellLayer, ImportedMap, MapLevel } from '../types.ts';
import { cellsOf } from './data.ts';
import { choicesOf, type FlatLayer, flatten } from './layers.ts';
import { mapSchema } from './schema.ts';
import { pictureOf, tileSetsOf } from './tile-sets.ts';

function shiftOf({ offsetx, offsety }: FlatLayer): Pick<CellLayer, 'offsetX' | 'offsetY'> {
  return { offsetX: Math.round(offsetx), offsetY: Math.round(offsety) };
}

function startIn(layers: FlatLayer[]): Point | undefined {
  const objects = layers.flatMap((layer) =>
    layer.objects.map((object) => {
      const names = [object.name, object.type, object.class, stemOf(object.template)];
      // A tile object is placed by its bottom edge, and the others by their top.
      const bottom = object.y + (object.gid ? 0 : object.height);
      const feet = { x: object.x + object.width / 2 + layer.offsetx, y: bottom + layer.offsety };
      return { names: names.some(Boolean) ? names : [layer.name], feet };
    }),
  );
  return startAmong(objects);
}

/** An image layer is drawn as one large tile. A map can be played without it. */
function drawImage(layer: FlatLayer, path: string, art: Art, reading: Reading): void {
  const usable = extensionOf(layer.image) === 'png' && reading.find(layer.image, path);
  const picture = usable && pictureOf(layer, path, reading);
  if (!picture) {
    const name = nameOf(layer.image);
    reading.notes.add(`The image layer "${layer.name}" is left out. It needs ${name}, as a PNG.`);
    return;
  }
  const { key: image, width, height } = picture;
  const values = Uint32Array.of(art.codeOf({ image, left: 0, top: 0, width, height }));
  const cell = { left: 0, top: 0, columns: 1, rows: 1, cellWidth: width, cellHeight: height };
  art.add(layer.name, layer.opacity, { ...cell, ...shiftOf(layer), values });
}

function noteLosses(layer: FlatLayer, notes: Set<string>): void {
  if (layer.objects.length > 0) notes.add("Objects are left out, apart from the player's start.");
  if (layer.tintcolor) notes.add('Tint colours are left out.');
  if (layer.parallaxx !== 1 || layer.parallaxy !== 1) {
    notes.add('Parallax is left out, so all the layers scroll together.');
  }
}

export function readMap(data: unknown, path: string, reading: Reading): ImportedMap {
  const map = checked(mapSchema, data);
  if (map.orientation !== 'orthogonal') {
    const advice = 'Framestep plays only orthogonal maps, whose tiles are in straight rows.';
    throw new Refusal(`The map is ${map.orientation.slice(0, 40)}. ${advice}`);
  }
  const stated = { left: 0, top: 0, columns: map.width, rows: map.height };
  if (!map.infinite) refuseIfOversized(stated, 'The map');

  const { tilewidth: cellWidth, tileheight: cellHeight } = map;
  const layers = flatten(map.layers);
  const sets = tileSetsOf(map, path, reading);
  const art = new Art();
  const found: Pick<MapLevel, 'layers' | 'choices'> = { layers: [], choices: [] };
  const areas: CellLayer[] = [];

  const readTiles = (layer: FlatLayer) => {
    const unplaced = within(`layer "${layer.name}"`, () => cellsOf(layer, map, reading));
    const cells = { ...unplaced, cellWidth, cellHeight, ...shiftOf(layer) };
    const counts = tally(cells);
    areas.push(cells);
    found.layers.push({ name: layer.name, cells: sumOf(counts.values()) });
    const codes = new Map<number, number>();
    for (const value of layer.visible ? counts.keys() : []) {
      const tile = sets.tileOf(value);
      if (tile) codes.set(value, art.codeOf(tile));
      else reading.notes.add(`Some tiles of "${layer.name}" have no picture, and are not drawn.`);
    }
    if (codes.size > 0) art.add(layer.name, layer.opacity, cells, codes);
    const bare = layer.visible && codes.size === 0;
    for (const choice of choicesOf(layer, cells, counts, sets.solidityOf)) {
      found.choices.push({ ...choice, id: String(found.choices.length), bare });
    }
  };
  for (const layer of layers) {
    if (layer.type === 'tilelayer') readTiles(layer);
    else if (layer.image && layer.visible) drawImage(layer, path, art, reading);
    noteLosses(layer, reading.notes);
  }

  const used = unionOf(areas);
  const area = map.infinite && used.rows > 0 ? used : stated;
  refuseIfOversized(area, 'The map');
  if (area.columns * area.rows === 0) throw new Refusal('The map has no cells.');
  const name = stemOf(path);
  const level: MapLevel = {
    name,
    box: areaBox({ cellWidth, cellHeight, offsetX: 0, offsetY: 0 }, area),
    cell: { width: cellWidth, height: cellHeight },
    ...found,
    art: art.scenery(sets.grids, colourOf(map.backgroundcolor)),
    images: reading.urlsOf([...art.tiles, ...sets.grids]),
    start: startIn(layers),
  };
  return { kind: 'map', name, levels: [level], notes: [...reading.notes] };
}
