/** Starter files, and whether they give the solution away. */

import type { Program } from '../engine/take.ts';

const COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** A function at the top of a file, whose closing brace starts a line. */
const FUNCTIONS = /^((?:export )?function [^{]*\{)[ \t]*\r?\n[\s\S]*?^\}/gm;
/** A shorter line, such as `} else {`, tells a student nothing. */
const SHORTEST_SECRET = 12;

const squashed = (text: string): string => text.replace(/[\s;]/g, '');
const codeIn = (text: string): string => text.replace(COMMENTS, '');

export function withEmptyFunctions(text: string): string {
  return text.replace(FUNCTIONS, '$1\n  // Your code goes here.\n}');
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

  const comments = squashed(starter[file].match(COMMENTS)?.join('') ?? '');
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
