import { relative } from 'node:path';
import ts from 'typescript';
import { COMPILER_OPTIONS } from './api-reference.ts';

/** The learner API's declarations, doc comments included, as an installed package's files. */
export function emitApiTypes(): Record<string, string> {
  const options = {
    ...COMPILER_OPTIONS,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
  };
  const program = ts.createProgram(['src/engine/index.ts'], options);
  const files: Record<string, string> = {
    'globals.d.ts': `declare const console: {
  /** Prints values under the code, with the tick that they came from. */
  log(...values: unknown[]): void;
};\n`,
  };
  program.emit(undefined, (path, text) => {
    files[`node_modules/framestep/${relative('src/engine', path).replaceAll('\\', '/')}`] = text;
  });
  return files;
}
