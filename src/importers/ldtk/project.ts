import { Refusal, within } from '../errors.ts';
import { nameOf, stemOf } from '../names.ts';
import { checked, parseJson, textOf } from '../parse.ts';
import type { Reading } from '../reading.ts';
import type { ImportedMap } from '../types.ts';
import { readLevel } from './level.ts';
import { type LdtkLevel, levelSchema, projectSchema } from './schema.ts';

function withLayers(level: LdtkLevel): LdtkLevel {
  if (level.layerInstances) return level;
  throw new Refusal('It is damaged: `layerInstances` is missing.');
}

/** The level with its layers, from its own file if it has one. */
function opened(level: LdtkLevel, path: string, reading: Reading): LdtkLevel | undefined {
  if (level.layerInstances || !level.externalRelPath) return withLayers(level);
  const file = reading.need(level.externalRelPath, path, 'others');
  if (!file) return undefined;
  return within(nameOf(file.path), () => withLayers(checked(levelSchema, parseJson(textOf(file)))));
}

export function readProject(data: unknown, path: string, reading: Reading): ImportedMap {
  const { defs, levels: loose, worlds } = checked(projectSchema, data);
  const listed = [
    ...loose.map((level) => ({ level, world: undefined })),
    ...worlds.flatMap(({ identifier, levels }) =>
      levels.map((level) => ({ level, world: worlds.length > 1 ? identifier : undefined })),
    ),
  ];
  if (listed.length === 0) throw new Refusal('The project has no levels.');

  const levels = listed.flatMap(({ level, world }) =>
    within(`level "${level.identifier}"`, () => {
      const whole = opened(level, path, reading);
      return whole ? [{ ...readLevel(whole, { path, defs, reading }), world }] : [];
    }),
  );
  return { kind: 'map', name: stemOf(path), levels, notes: [...reading.notes] };
}
