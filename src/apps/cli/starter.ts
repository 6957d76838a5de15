import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import apiTypes from 'virtual:framestep/types';
import { answersTo } from '../../content/catalogue.ts';
import type { Exercise } from '../../grading/exercise.ts';
import { findExercise } from './exercise-named.ts';
import { UsageError } from './usage-error.ts';

/** Holds the given files and the engine's types, for the editor's benefit. */
const SUPPORT = 'given';

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    target: 'es2022',
    lib: ['es2022'],
    types: [],
    module: 'esnext',
    moduleResolution: 'bundler',
    allowImportingTsExtensions: true,
    noEmit: true,
    rootDirs: ['.', SUPPORT],
    paths: { framestep: [`./${SUPPORT}/types/index.d.ts`] },
  },
};

export async function starter(
  name: string,
  folder: string,
  options: { solution?: boolean; task?: string },
): Promise<void> {
  const exercise = await findExercise(name, options.task);
  if (exercise.own && options.solution) {
    throw new UsageError('A teacher’s own exercise comes with no solution.');
  }
  const { program } = exercise.game;
  const solution = exercise.own ? {} : answersTo(exercise.id).solution;
  const files = supportFor(exercise);
  for (const file of exercise.editable)
    files[file] = (options.solution && solution[file]) || program[file];

  try {
    for (const [file, text] of Object.entries(files)) {
      const path = join(folder, file);
      const found = existsSync(path) ? await readFile(path, 'utf8') : text;
      if ([text, program[file], solution[file]].includes(found)) continue;
      throw new Error(`${path} is already there, with other text in it. Choose an empty folder.`);
    }
    for (const [file, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, file)), { recursive: true });
      await writeFile(join(folder, file), text);
    }
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
  console.log(`Read BRIEF.md in ${folder}, and edit ${exercise.editable.join(' and ')}.`);
  const task = options.task ? ` --task ${options.task}` : '';
  console.log(`Then run: framestep check ${name} ${folder}${task}`);
}

function supportFor({ title, brief, checks, game, editable }: Exercise): Record<string, string> {
  const list = checks.map((check) => `- ${check.title}\n`).join('');
  const files: Record<string, string> = {
    'BRIEF.md': `# ${title}\n\n${brief.trimEnd()}\n\n## Checks\n\n${list}`,
    'tsconfig.json': `${JSON.stringify(TSCONFIG, null, 2)}\n`,
  };
  for (const [file, text] of Object.entries(game.program)) {
    if (!editable.includes(file)) files[`${SUPPORT}/${file}`] = text;
  }
  for (const [path, text] of Object.entries(apiTypes)) {
    files[`${SUPPORT}/types/${path.replace('node_modules/framestep/', '')}`] = text;
  }
  return files;
}
