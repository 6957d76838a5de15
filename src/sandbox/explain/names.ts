/** Messages about names: misspelt, not imported, or not exported. */
import * as api from '../../engine/index.ts';
import { ENTRY, type Fault, type Program } from '../../engine/take.ts';
import {
  didYouMean,
  exportsOf,
  fieldsAt,
  findLine,
  namesIn,
  type SourceLine,
} from '../../program/places.ts';
import { fileFor, specifierOf } from '../../program/specifiers.ts';

const API = Object.keys(api);
const GLOBALS = ['Math', 'Number', 'console', 'true', 'false'];
const OUTSIDE =
  /^(window|document|fetch|alert|localStorage|indexedDB|XMLHttpRequest|WebSocket|require|process)$/;
const CLOCKS = /^(Date|performance|setTimeout|setInterval|requestAnimationFrame)$/;
const MEMBERS: Record<string, string[]> = {
  Math: Object.getOwnPropertyNames(Math),
  debug: Object.keys(api.debug),
  console: ['log'],
};

export function explainUnknownName(name: string, file: string, program: Program): string {
  if (OUTSIDE.test(name)) {
    return `\`${name}\` is not available: your code cannot reach the page, network or storage.`;
  }
  if (CLOCKS.test(name)) {
    return `\`${name}\` is not available: the game has no clock. Count ticks with \`world.tick\`.`;
  }
  const owner = Object.keys(program).find((other) => exportsOf(program[other]).includes(name));
  const from = API.includes(name) ? 'framestep' : owner && specifierOf(owner);
  if (from)
    return `\`${name}\` needs importing. Add \`import { ${name} } from '${from}';\` at the top.`;

  const hint = didYouMean(name, [...namesIn(program[file] ?? ''), ...API, ...GLOBALS]);
  return `Nothing here is called \`${name}\`.${hint || ' Declare it with `const` or `let` first.'}`;
}

export function explainBadCall(place: SourceLine, program: Program): string {
  for (const { owner, field, called } of fieldsAt(place, program)) {
    if (!called || !Object.hasOwn(MEMBERS, owner) || MEMBERS[owner].includes(field)) continue;
    return `\`${owner}\` has no function \`${field}\`.${didYouMean(field, MEMBERS[owner])}`;
  }
  return 'This line calls something that is not a function. Check each name before a `(`.';
}

export function explainMissingExport(name: string, module: string, program: Program): Fault {
  const source = program[module] ?? '';
  const declared = findLine({ [module]: source }, ({ text, scope }) => text === name && !!scope);
  if (declared) {
    const message = `\`${name}\` is not exported. Put \`export\` at the start of this line.`;
    return { kind: 'compile', message, ...declared };
  }
  if (name === 'update' && module === ENTRY) return explainMissingUpdate(program);
  if (name === 'default') {
    const message =
      "Put braces round what you import, as in `import { collide } from './collide'`.";
    const place = findLine(
      program,
      ({ text }, _, after) => text === 'import' && ['from', ','].includes(after),
    );
    return { kind: 'compile', message, ...place };
  }
  const hint = didYouMean(name, module === 'framestep' ? API : exportsOf(source));
  const importers = Object.entries(program).filter(([file]) => file !== module);
  const place = findLine(Object.fromEntries(importers), ({ text }) => text === name);
  return { kind: 'compile', message: `${module} does not export \`${name}\`.${hint}`, ...place };
}

export function explainMissingUpdate(program: Program): Fault {
  const message = 'The game needs `export function update(player, input, world)` in this file.';
  const other = findLine({ [ENTRY]: program[ENTRY] }, ({ text }) => text === 'export');
  return { kind: 'compile', message, file: ENTRY, line: other?.line ?? 1 };
}

export function explainMissingFile(file: string, program: Program): Fault {
  const importable = ['framestep', ...Object.keys(program).map(specifierOf)];
  const place = findLine(
    program,
    ({ text }, next = '') =>
      ['from', 'import'].includes(text) && fileFor(next.slice(1, -1)) === file,
  );
  const written = specifierOf(file);
  const message = `There is no \`${written}\` to import.${didYouMean(written, importable)}`;
  return { kind: 'compile', message, ...place };
}
