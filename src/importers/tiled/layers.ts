/** A map's layers, out of their groups, and what each offers to make solid. */
import { Refusal, within } from '../errors.ts';
import { sumOf } from '../maps/cells.ts';
import { checked } from '../parse.ts';
import type { CellLayer, Choice, Solidity } from '../types.ts';
import { layerSchema, type TiledLayer } from './schema.ts';
import { markOf } from './tile-sets.ts';

const DEEPEST = 50;
const PARTS = { solid: 'solid tiles', 'one-way': 'one-way tiles', nothing: 'other tiles' };

/** It has taken on its groups' shifts, opacity and visibility. The outermost group is first. */
export type FlatLayer = TiledLayer & { groups: string[] };

/** Back to front. */
export function flatten(layers: unknown[], group?: FlatLayer): FlatLayer[] {
  const groups = group ? [...group.groups, group.name] : [];
  if (groups.length > DEEPEST) throw new Refusal(`Its groups are over ${DEEPEST} deep.`);
  return layers.flatMap((data, index) => {
    const parsed = within(`layer ${index + 1}`, () => checked(layerSchema, data));
    const layer = {
      ...parsed,
      groups,
      visible: parsed.visible && (group?.visible ?? true),
      opacity: parsed.opacity * (group?.opacity ?? 1),
      offsetx: parsed.offsetx + (group?.offsetx ?? 0),
      offsety: parsed.offsety + (group?.offsety ?? 0),
      parallaxx: parsed.parallaxx * (group?.parallaxx ?? 1),
      parallaxy: parsed.parallaxy * (group?.parallaxy ?? 1),
      tintcolor: parsed.tintcolor ?? group?.tintcolor,
    };
    return layer.type === 'group' ? flatten(layer.layers, layer) : layer;
  });
}

/** One choice for the layer, or one for each part of it if its tiles are marked differently. */
export function choicesOf(
  layer: FlatLayer,
  cells: CellLayer,
  counts: Map<number, number>,
  solidityOf: (cell: number) => Solidity | undefined,
): Omit<Choice, 'id' | 'bare'>[] {
  const parts: Record<Solidity, number[]> = { solid: [], 'one-way': [], nothing: [] };
  for (const value of counts.keys()) parts[solidityOf(value) ?? 'nothing'].push(value);
  const used = (Object.keys(parts) as Solidity[]).filter((mark) => parts[mark].length > 0);
  // Where some tiles are marked solid, the rest were left open on purpose.
  const rest =
    markOf(layer.properties, layer.class) ?? (parts.solid.length ? 'nothing' : undefined);
  const path = [...layer.groups, layer.name || 'Unnamed layer'];
  return used.map((mark) => ({
    label: path.join(' / ') + (used.length > 1 ? `: ${PARTS[mark]}` : ''),
    cells: sumOf(parts[mark].map((value) => counts.get(value) ?? 0)),
    hidden: !layer.visible,
    names: path.toReversed(),
    marked: mark === 'nothing' ? rest : mark,
    source: 'tiles',
    layer: cells,
    values: used.length > 1 ? new Set(parts[mark]) : undefined,
  }));
}
