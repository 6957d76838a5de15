/** Finds places and names in a program's text. */
import { distance } from 'fastest-levenshtein';
import type { Fault, Program } from '../engine/take.ts';

export type SourceLine = Pick<Fault, 'file' | 'line'>;

/** Every line of the program in a stack trace, innermost first. */
export function placesIn(stack: string, program: Program): SourceLine[] {
  return [...stack.matchAll(/([^\s(:]+):(\d+)/g)]
    .filter(([, file]) => Object.hasOwn(program, file))
    .map(([, file, line]) => ({ file, line: Number(line) }));
}

/** The innermost line of the program in a stack trace. */
export function placeIn(stack: string, program: Program): SourceLine {
  return placesIn(stack, program)[0] ?? {};
}

/** The first line, outside comments, that passes a test. */
export function findLine(
  program: Program,
  test: (text: string) => boolean,
): SourceLine | undefined {
  for (const [file, source] of Object.entries(program)) {
    const index = withoutComments(source).split('\n').findIndex(test);
    if (index >= 0) return { file, line: index + 1 };
  }
  return undefined;
}

export function textAt({ file, line }: SourceLine, program: Program): string {
  return file && line ? (program[file].split('\n')[line - 1] ?? '') : '';
}

/** The names that a file uses, apart from those that follow a dot. */
export function namesIn(source: string): string[] {
  return withoutComments(source).match(/(?<![\w$.])[A-Za-z_$][\w$]*/g) ?? [];
}

export function exportsOf(source: string): string[] {
  const declarations = withoutComments(source).matchAll(/export\s+(?:function|const|let)\s+(\w+)/g);
  return [...declarations].map(([, name]) => name);
}

/** The candidate that `name` is most likely a misspelling of, if any is close. */
export function nearest(name: string, candidates: readonly string[]): string | undefined {
  let best: string | undefined;
  // Every one-letter name is one edit from every other, so short names must be closer.
  let least = Math.min(name.length, name.length < 4 ? 2 : 3);
  const letters = (word: string): string => [...word.toLowerCase()].sort().join('');
  for (const candidate of candidates) {
    const shuffled = letters(name) === letters(candidate);
    const edits = shuffled ? 0 : distance(name.toLowerCase(), candidate.toLowerCase());
    if (candidate !== name && edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

/** A sentence to append, or nothing when no candidate is close. */
export function didYouMean(name: string, candidates: readonly string[]): string {
  const guess = nearest(name, candidates);
  return guess ? ` Did you mean \`${guess}\`?` : '';
}

/** Blanks the comments. Lines keep their numbers. */
export function withoutComments(source: string): string {
  return source.replace(/\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g, (text) => text.replace(/[^\n]/g, ''));
}
