import type { Program } from '../engine/take.ts';
import { type Constant, rewriteConstant } from './outline.ts';
import {
  cachedByText,
  codeFilesOf,
  findNodes,
  hasErrors,
  initialValueOf,
  isComment,
  parse,
  type SyntaxNode,
  textOf,
} from './syntax.ts';

type Values = Record<string, number | boolean>;

const NAME = /^[A-Z][A-Z\d_]*$/;

export function findConstants(program: Program): Constant[] {
  return codeFilesOf(program).flatMap(([file, source]) =>
    constantsIn(source).map((constant) => ({ file, ...constant })),
  );
}

const constantsIn = cachedByText((source): Omit<Constant, 'file'>[] => {
  const root = parse(source);
  const broken = hasErrors(root);
  const docs = docsIn(root, source);
  // After an unfinished `player.` or `{`, the parser takes `const` for the name of a field.
  const keywords = findNodes(root, 'const', 'PropertyName', 'PropertyDefinition').filter(
    (node) => textOf(node, source) === 'const',
  );

  return keywords.flatMap((keyword, index) => {
    const exported = keyword.parent?.parent?.name === 'ExportDeclaration';
    const start = (exported ? keyword.parent?.parent?.from : undefined) ?? keyword.from;
    // A missing `}` puts the rest of the file in a block, and only the indentation says otherwise.
    if (isLocal(keyword) && !(broken && source[start - 1] === '\n')) return [];

    const misread = keyword.name !== 'const';
    const base = misread ? keyword.from : 0;
    const statement = misread
      ? parse(source.slice(base, keywords[index + 1]?.from)).firstChild
      : keyword.parent;
    if (statement?.name !== 'VariableDeclaration') return [];

    return statement.getChildren('VariableDefinition').flatMap((definition, position) => {
      const name = source.slice(base + definition.from, base + definition.to);
      const value = initialValueOf(definition);
      if (!value || !NAME.test(name)) return [];
      // A missing value belongs just after its `=`, and not where the next statement starts.
      const missing = value.from === value.to;
      const offset = missing ? source.indexOf('=', base + definition.to) + 1 : base + value.from;
      const expression = missing ? '' : source.slice(offset, base + endOf(value));
      const doc = docs.get(base + definition.from) ?? (position === 0 && docs.get(keyword.from));
      return { name, expression, offset, doc: doc || '' };
    });
  });
});

function isLocal({ parent }: SyntaxNode): boolean {
  if (!parent) return false;
  return ['Block', 'SwitchBody', 'ForStatement'].includes(parent.name) || isLocal(parent);
}

/** An unfinished value takes in the spaces and comments that follow it. They must not be rewritten. */
function endOf(node: SyntaxNode): number {
  let last = node.lastChild;
  while (last && (isComment(last) || last.from === last.to)) last = last.prevSibling;
  return last && !node.name.endsWith('String') ? endOf(last) : node.to;
}

/** Each doc comment on one line, by where the code after it starts, past any `export`. */
function docsIn(root: SyntaxNode, source: string): Map<number, string> {
  const comments = findNodes(root, 'BlockComment').filter(({ from }) =>
    source.startsWith('/**', from),
  );
  return new Map(
    comments.map(({ from, to }) => {
      const lines = source.slice(from + 3, to - 2).split('\n');
      const doc = lines.map((line) => line.trim().replace(/^\* ?/, '')).join(' ');
      return [to + source.slice(to).search(/\b(?!export\b)\w|[^\w\s]/), doc.trim()];
    }),
  );
}

/** Rewrites constants by name, in every file that declares them, and names any that none does. */
export function withConstants(
  program: Program,
  values: Values,
): { program: Program; lost: string[] } {
  const names = Object.keys(values);
  const found = names.length > 0 ? findConstants(program) : [];
  return {
    // From the end, so that each rewrite leaves the earlier offsets true.
    program: found
      .filter(({ name }) => names.includes(name))
      .reduceRight((result, each) => rewriteConstant(result, each, values[each.name]), program),
    lost: names.filter((name) => !found.some((each) => each.name === name)),
  };
}

/** As `withConstants`, but a name that no file declares is an error. */
export function setConstants(original: Program, values: Values = {}): Program {
  const { program, lost } = withConstants(original, values);
  if (lost.length === 0) return program;
  const known = [...new Set(findConstants(original).map(({ name }) => name))].join(', ');
  throw new Error(`The program has no constant ${lost[0]}. It has: ${known || 'none'}.`);
}
