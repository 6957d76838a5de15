import { structuredPatch } from 'diff';
import type { Program } from '../engine/take.ts';
import type { FixDefinition } from '../grading/fix.ts';
import { followLines, type Lines } from '../program/lines.ts';
import { getLab } from './labs.ts';
import { replaceIn } from './replacements.ts';

const definitions = import.meta.glob<FixDefinition>('./fixes/*/fix.ts', {
  eager: true,
  import: 'default',
});
const diffs = import.meta.glob<string>('./fixes/*/*.diff', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export interface Fix extends FixDefinition {
  lab: string;
  /** Its place among its lab's fixes, from 0. */
  index: number;
  /** The lab's program, with any earlier fixes. */
  before: Program;
  /** The same, with this fix too. */
  fixed: Program;
}

export const fixIds = Object.keys(definitions).map((path) => path.split('/')[2]);

export function getFix(id: string): Fix {
  const folder = `./fixes/${id}/`;
  const definition = definitions[`${folder}fix.ts`];
  if (!definition) throw new Error(`There is no fix '${id}'. Add src/content/fixes/${id}/fix.ts.`);
  const earlier = definition.after ? getFix(definition.after) : undefined;
  const lab = earlier?.lab ?? id;
  const before = earlier?.fixed ?? getLab(lab).program;

  const fixed = { ...before };
  for (const [path, diff] of Object.entries(diffs)) {
    if (!path.startsWith(folder)) continue;
    const file = path.slice(folder.length, -'.diff'.length);
    if (!(file in before)) throw new Error(`${path}: The lab '${lab}' has no file ${file}.`);
    fixed[file] = replaceIn(file, before[file], path, diff);
  }
  return { ...definition, lab, index: earlier ? earlier.index + 1 : 0, before, fixed };
}

/** The lines of the lab that a fix changes. Imports and constants come first, so it is the last place. */
export function linesToChange({ lab, before, fixed }: Fix): Lines {
  const { tabs, program } = getLab(lab);
  const file = tabs.find((tab) => before[tab] !== fixed[tab]);
  if (!file) throw new Error(`A fix of lab '${lab}' changes nothing. Add a .diff to its folder.`);
  const { hunks } = structuredPatch('', '', before[file], fixed[file], '', '', { context: 2 });
  const { oldStart, oldLines, lines } = hunks[hunks.length - 1];
  const changed = lines.map((line) => !line.startsWith(' '));
  const start = changed.indexOf(true);
  // New lines are not there to point at, so the line above them stands in.
  const first = Math.max(1, oldStart + start - Number(lines[start].startsWith('+')));
  const last = oldStart + oldLines - (lines.length - changed.lastIndexOf(true));
  return followLines({ file, first, last: Math.max(first, last) }, before[file], program[file]);
}
