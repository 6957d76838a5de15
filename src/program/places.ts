/** Finds places and names in a program's text. */
import { distance } from 'fastest-levenshtein';
import type { Fault, Program } from '../engine/take.ts';
import { type CompilerToken, compilerTokensOf } from './compiler-tokens.ts';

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

/** The line of the first token that passes a test, which is also given the texts that follow it. */
export function findLine(
  program: Program,
  test: (token: CompilerToken, ...next: string[]) => boolean,
): SourceLine | undefined {
  for (const [file, source] of Object.entries(program)) {
    const found = compilerTokensOf(source).find((token, index, all) =>
      test(token, ...all.slice(index + 1, index + 3).map(({ text }) => text)),
    );
    if (found) return { file, line: found.line };
  }
  return undefined;
}

/** Each `owner.field` on a line, and whether it is called. */
export function fieldsAt(
  { file = '', line }: SourceLine,
  program: Program,
): { owner: string; field: string; called: boolean }[] {
  const tokens = compilerTokensOf(program[file] ?? '').filter((token) => token.line === line);
  return tokens
    .map(({ text }) => text)
    .flatMap((owner, at, texts) =>
      texts[at + 1] === '.' ? { owner, field: texts[at + 2], called: texts[at + 3] === '(' } : [],
    );
}

export function exportsOf(source: string): string[] {
  return compilerTokensOf(source).flatMap(({ text, scope }) => (scope === 'export' ? text : []));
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
