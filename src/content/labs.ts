import * as z from 'zod';
import {
  actorFieldsSchema,
  constantsSchema,
  inputsSchema,
  levelSchema,
} from '../documents/game-spec.ts';
import { INSTRUMENTS, type Lab, OVERLAYS, VIEWS } from '../documents/lab.ts';
import { ART, rowsOf, WALLS } from '../documents/maps.ts';
import { sheetOf } from '../documents/sheets.ts';
import { ACTIONS } from '../engine/api/input.ts';
import type { Program } from '../engine/take.ts';
import { setConstants } from '../program/constants.ts';
import { filesIn, texts } from './files.ts';

const definitions = import.meta.glob<Record<string, unknown>>('./labs/*/lab.json', {
  eager: true,
  import: 'default',
});

const names = z.array(z.string());
const labSchema = z.strictObject({
  extends: z.string().optional(),
  title: z.string(),
  view: z.enum(VIEWS),
  controllers: names.default([]),
  constants: z._default(constantsSchema, {}),
  stage: z.strictObject({ width: z.int(), height: z.int() }).default({ width: 320, height: 180 }),
  level: z.strictObject({ ...levelSchema.shape, painted: z.literal(true).optional() }),
  player: actorFieldsSchema,
  actors: z.array(actorFieldsSchema).default([]),
  demo: inputsSchema,
  tabs: names.default([]),
  openAt: z.string().optional(),
  sliders: names.default([]),
  actions: z.array(z.enum(ACTIONS)),
  pointer: z.enum(['hover', ...ACTIONS]).optional(),
  overlays: z.array(z.enum(OVERLAYS)).default([]),
  instrument: z.enum(INSTRUMENTS).optional(),
  designer: z.boolean().optional(),
  inspect: names.default(['x', 'y']),
});

/** A `lab.json`, and the files that go with it. */
interface Layer {
  definition: Record<string, unknown>;
  files: Program;
}

function layerOf(id: string): Layer {
  const definition = definitions[`./labs/${id}/lab.json`];
  if (!definition) throw new Error(`There is no lab '${id}'. The labs are: ${labIds.join(', ')}.`);
  return { definition, files: filesIn(`labs/${id}/`) };
}

/** A layer on top of the labs that it extends. */
function flatten({ definition, files }: Layer): Layer {
  const base =
    typeof definition.extends === 'string' ? flatten(layerOf(definition.extends)) : undefined;
  return {
    definition: { ...base?.definition, openAt: undefined, ...definition },
    files: { ...base?.files, ...files },
  };
}

/** A painted level takes its rows from its map. Any other level leaves inherited maps behind. */
function settleMaps(id: string, { definition, files }: Layer): Layer {
  const { [ART]: art, [WALLS]: walls, ...code } = files;
  const level = definition.level as { painted?: boolean } | undefined;
  if (!level?.painted) return { definition, files: code };
  if (!art || !walls || definition.view !== 'top-down') {
    throw new Error(`Lab '${id}' is painted, so it needs ${ART}, ${WALLS} and a top-down view.`);
  }
  return { definition: { ...definition, level: { ...level, rows: rowsOf(walls) } }, files };
}

export const labIds = Object.keys(definitions).map((path) => path.split('/')[2]);

export function getLab(id: string): Lab {
  return buildLab(id, layerOf(id));
}

export function buildLab(id: string, layer: Layer): Lab {
  const { definition, files } = settleMaps(id, flatten(layer));
  const parsed = labSchema.safeParse(definition);
  if (!parsed.success) throw new Error(`Lab '${id}':\n${z.prettifyError(parsed.error)}`);
  const { extends: _, controllers, constants, tabs, openAt, ...fields } = parsed.data;

  const program: Program = {};
  for (const path of controllers) {
    const source = texts[`controllers/${path}`];
    if (!source) throw new Error(`Lab '${id}' names a missing controller, ${path}.`);
    program[path.split('/')[1]] = source;
  }
  Object.assign(program, files);
  const unknown = tabs.find((tab) => !program[tab]);
  if (unknown) throw new Error(`Lab '${id}' has a tab for a missing file, ${unknown}.`);

  const allTabs = [...new Set([...tabs, ...Object.keys(program)])];
  const lines = program[allTabs[0]].split('\n');
  const firstLine = openAt ? lines.findIndex((line) => line.includes(openAt)) + 1 : undefined;
  if (firstLine === 0) throw new Error(`Lab '${id}' opens at '${openAt}', not in ${allTabs[0]}.`);

  return {
    ...(fields as Omit<Lab, 'id' | 'program' | 'sheet' | 'tabs'>),
    id,
    program: setConstants(program, constants),
    sheet: sheetOf(fields.view),
    tabs: allTabs,
    firstLine,
  };
}
