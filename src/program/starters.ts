/** Starter files, and whether they give the solution away. */

import type { Program } from '../engine/take.ts';
import { findNodes, parse, textOf, tokensOf } from './syntax.ts';

/** A shorter line, such as `} else {`, tells a student nothing. */
const SHORTEST_SECRET = 12;

const squashed = (text: string): string => text.replace(/[\s;]/g, '');
const partOf = (text: string, comments: boolean): string =>
  tokensOf(text)
    .map(({ type, value }) => ((type === 'comment') === comments ? value : ''))
    .join('');
const codeIn = (text: string): string => partOf(text, false);

/** Empties each function at the top of a file, unless it is written on one line. */
export function withEmptyFunctions(source: string): string {
  return findNodes(parse(source), 'FunctionDeclaration')
    .filter(({ parent }) => parent?.name === 'Script' || parent?.name === 'ExportDeclaration')
    .flatMap((node) => node.getChildren('Block'))
    .filter((body) => textOf(body, source).includes('\n'))
    .reduceRight(
      (text, { from, to }) =>
        `${text.slice(0, from)}{\n  // Your code goes here.\n}${text.slice(to)}`,
      source,
    );
}

/** The project's files as students get them. */
export function starterOf(
  files: Program,
  { editable, starters }: { editable: string[]; starters: Program },
): Program {
  const entries = Object.entries(files).map(([file, text]) => [
    file,
    editable.includes(file) ? (starters[file] ?? text) : text,
  ]);
  return Object.fromEntries(entries);
}

/** How students could read the solution to one editable file, if they could. */
export function leakOf(file: string, solution: Program, starter: Program): string | undefined {
  const answer = squashed(codeIn(solution[file]));
  const given = squashed(codeIn(starter[file]));
  if (given === answer) {
    return `The starter of \`${file}\` is still your solution. Take something out of it, or untick it.`;
  }
  const copy = Object.keys(starter).find((other) => squashed(codeIn(starter[other])) === answer);
  if (copy) return `Students get \`${copy}\`, which is a copy of your \`${file}\`. Delete it.`;

  const comments = squashed(partOf(starter[file], true));
  const hidden = codeIn(solution[file])
    .split('\n')
    .find((line) => {
      const code = squashed(line);
      return code.length >= SHORTEST_SECRET && !given.includes(code) && comments.includes(code);
    });
  return (
    hidden &&
    `A comment in the starter of \`${file}\` holds a line of your solution: \`${hidden.trim()}\``
  );
}
