import type { Program } from '../engine/take.ts';

/** A top-level `const NAME = value`, as it stands in a program's text. */
export interface Constant {
  file: string;
  name: string;
  /** The value's source, such as `460 / 60`. */
  expression: string;
  /** Where `expression` starts in the file. */
  offset: number;
  /** Its doc comment on one line, or '' when it has none. */
  doc: string;
}

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/;
const DECLARATION =
  /^((?:export +)?const +([A-Z][A-Z\d_]*) *(?:: *\w+ *)?=\s*)((?:[^;\n/]|\/(?![/*]))+)/;
/** Comments are matched too, so that a declaration inside one is passed over. */
const EITHER = new RegExp(`${COMMENT.source}|${DECLARATION.source}`, 'gm');

export function findConstants(program: Program): Constant[] {
  return Object.entries(program).flatMap(([file, source]) =>
    [...source.matchAll(EITHER)].flatMap((match, index, matches) => {
      const [, head, name, value] = match;
      if (!name) return [];
      const doc = index > 0 ? docAbove(match, matches[index - 1]) : '';
      return { file, name, expression: value.trimEnd(), offset: match.index + head.length, doc };
    }),
  );
}

function docAbove(declaration: RegExpExecArray, previous: RegExpExecArray): string {
  const text = declaration.input.slice(previous.index, declaration.index).trimEnd();
  if (text !== previous[0] || !text.startsWith('/**')) return '';
  const lines = text.slice(3, -2).split('\n');
  return lines
    .map((line) => line.trim().replace(/^\* ?/, ''))
    .join(' ')
    .trim();
}

/** The program with one constant's value rewritten, and every other character kept. */
export function rewriteConstant(
  program: Program,
  { file, offset, expression }: Constant,
  value: number | boolean | string,
): Program {
  const source = program[file];
  const text = source.slice(0, offset) + value + source.slice(offset + expression.length);
  return { ...program, [file]: text };
}

/** Rewrites constants by name, in every file that declares them. */
export function setConstants(program: Program, values: Record<string, number | boolean>): Program {
  const constants = findConstants(program);
  const names = new Set(constants.map(({ name }) => name));
  for (const name of Object.keys(values)) {
    if (names.has(name)) continue;
    const known = [...names].join(', ') || 'none';
    throw new Error(`The program has no constant ${name}. It has: ${known}.`);
  }
  // From the end, so that each rewrite leaves the earlier offsets true.
  return constants
    .filter(({ name }) => name in values)
    .reduceRight((result, each) => rewriteConstant(result, each, values[each.name]), program);
}
