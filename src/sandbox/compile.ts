import { transform } from 'sucrase';
import { isMap, mistakeIn } from '../documents/maps.ts';
import { type Fault, type Program, SOURCE_BYTES, sizeOf } from '../engine/take.ts';
import { findLine } from '../program/places.ts';
import { explainSyntax } from './explain/syntax.ts';

/** A program that cannot start. */
export class CompileError extends Error {
  readonly fault: Fault;

  constructor(message: string, file: string, line?: number) {
    super(message);
    this.fault = { kind: 'compile', message, file, line };
  }
}

/** The last result for each file name: a keystroke changes only one file. */
const cache = new Map<string, { source: string; code: string }>();

/** Strips the types from every file of code, and checks the maps. Lines keep their numbers. */
export function compile(program: Program): Map<string, string> {
  const compiled = new Map<string, string>();
  for (const [file, source] of Object.entries(program)) {
    if (isMap(file)) {
      const mistake = mistakeIn(file, source);
      if (mistake) throw new CompileError(mistake.message, file, mistake.line);
      continue;
    }
    const cached = cache.get(file);
    const code = cached?.source === source ? cached.code : compileFile(file, source);
    cache.set(file, { source, code });
    compiled.set(file, code);
  }
  return compiled;
}

function compileFile(file: string, source: string): string {
  if (sizeOf(source) > SOURCE_BYTES) {
    throw new CompileError(`This file is over the limit of ${SOURCE_BYTES / 1000} KB.`, file);
  }
  // Sucrase would drop a namespace's body without a word.
  const namespace =
    source.includes('namespace') &&
    findLine(
      { [file]: source },
      ({ text, isType }, _, after) => isType && text === 'namespace' && ['{', '.'].includes(after),
    );
  if (namespace) {
    throw new CompileError(
      'Namespaces do not work here. Use a plain object.',
      file,
      namespace.line,
    );
  }
  try {
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const explained = explainSyntax(message, source, loc?.line);
    throw new CompileError(explained.message, file, explained.line);
  }
}
