/** Finds habits from Python or Scratch that compile, but cannot do what the learner means. */
import type { Program } from '../engine/take.ts';
import type { Warning } from './outline.ts';
import { explainPythonName, FLOOR_DIVISION, FOR_IN, pythonMessage } from './python.ts';
import {
  cachedByText,
  childrenOf,
  codeFilesOf,
  findNodes,
  hasErrors,
  isComment,
  parse,
  type SyntaxNode,
  textOf,
} from './syntax.ts';

/** Where the first such habit in a file starts, and what to say about it. */
type Rule = (root: SyntaxNode, source: string) => [at: number, message: string] | undefined;

/** The first in each file. A file that cannot be read has none: the sandbox reports that. */
export function findWarnings(program: Program): Warning[] {
  return codeFilesOf(program).flatMap(([file, source]) =>
    warningsIn(source).map((warning) => ({ file, ...warning })),
  );
}

const warningsIn = cachedByText((source) => {
  const root = parse(source);
  if (hasErrors(root)) return [];
  return [indentation, pythonName, chainedComparison, assignedCondition, forIn, floorDivision]
    .map((rule) => rule(root, source))
    .filter((found) => found !== undefined)
    .sort(([a], [b]) => a - b)
    .slice(0, 1)
    .map(([at, message]) => ({ line: source.slice(0, at).split('\n').length, message }));
});

/** How far a node is indented, or NaN if something comes before it on its line. */
function indentOf({ from }: SyntaxNode, source: string): number {
  let start = from;
  while (source[start - 1] === ' ' || source[start - 1] === '\t') start--;
  return start === 0 || source[start - 1] === '\n' ? from - start : Number.NaN;
}

const isControl = ({ name }: SyntaxNode): boolean => /^(If|For|While)Statement$/.test(name);

const indentation: Rule = (root, source) => {
  for (const statement of findNodes(root, 'IfStatement', 'ForStatement', 'WhileStatement')) {
    let next = statement.nextSibling;
    while (next && isComment(next)) next = next.nextSibling;
    if (!next || !/(Statement|Declaration)$/.test(next.name)) continue;
    const indent = indentOf(next, source);
    if (!(indent > indentOf(statement, source))) continue;

    // An `else if`, or an `if` under a `for`, ends where the statement around it does.
    for (let owner = statement; isControl(owner); ) {
      const parts = childrenOf(owner);
      const body = parts[parts.length - 1];
      if (body.name !== 'Block' && indentOf(body, source) === indent) {
        const keyword = parts.at(-2)?.name === 'else' ? 'else' : parts[0].name;
        const message =
          `This line is not part of the \`${keyword}\` above it, because TypeScript ignores ` +
          'indentation. Put the lines that belong together between `{` and `}`.';
        return [next.from, message];
      }
      owner = body;
    }
  }
};

const pythonName: Rule = (root, source) => {
  const definitions = findNodes(root, 'VariableDefinition', 'TypeDefinition', 'PatternProperty');
  const declared = new Set(definitions.map((node) => textOf(node.firstChild ?? node, source)));
  for (const node of findNodes(root, 'VariableName')) {
    const name = textOf(node, source);
    const isImport = node.parent?.name === 'ImportGroup' || node.parent?.name === 'ExportGroup';
    const message = !declared.has(name) && !isImport && explainPythonName(name, source[node.to]);
    if (message) return [node.from, message];
  }
};

const chainedComparison: Rule = (root, source) => {
  const compares = (node: SyntaxNode): boolean =>
    node.name === 'BinaryExpression' && /^[<>]=?$/.test(textOf(childrenOf(node)[1], source));
  const found = findNodes(root, 'BinaryExpression').find(
    (node) => compares(node) && compares(childrenOf(node)[0]),
  );
  return found && [found.from, pythonMessage('`0 < x < 9`', 'type `0 < x && x < 9`')];
};

const assignedCondition: Rule = (root) => {
  const found = findNodes(root, 'AssignmentExpression').find((node) => {
    const [, sign, value] = childrenOf(node);
    const isCondition =
      node.parent?.name === 'ParenthesizedExpression' && node.parent.parent?.name === 'IfStatement';
    return isCondition && sign.name === 'Equals' && /^(Number|String|Boolean)/.test(value.name);
  });
  return found && [found.from, 'One `=` changes a value. To compare two values, type `===`.'];
};

/** `in` gives text, so a field that text does not have shows that the items were wanted. */
const forIn: Rule = (root, source) => {
  const loops = new Map<string, SyntaxNode>();
  for (const node of findNodes(root, 'VariableDefinition', 'MemberExpression')) {
    const [owner, , field] = childrenOf(node);
    if (node.name === 'VariableDefinition') {
      if (node.parent?.name === 'ForInSpec') loops.set(textOf(node, source), node.parent);
      else loops.delete(textOf(node, source));
    } else if (owner.name === 'VariableName' && field?.name === 'PropertyName') {
      const loop = loops.get(textOf(owner, source))?.parent;
      const inLoop = loop && node.to <= loop.to;
      if (inLoop && !(textOf(field, source) in String.prototype)) return [loop.from, FOR_IN];
    }
  }
};

/** The statement's own `;` is inside the comment, which no real comment would cause. */
const floorDivision: Rule = (root, source) => {
  const found = findNodes(root, 'LineComment').find(
    (node) =>
      /^\/\/=? ?(\d+|[A-Z_]+);\s*$/.test(textOf(node, source)) &&
      /[\w)\]] ?$/.test(source.slice(Math.max(node.from - 2, 0), node.from)),
  );
  return found && [found.from, FLOOR_DIVISION];
};
