/** The only importer of the parser. A lesson must not load it before the first edit. */
import { type SyntaxNode, Tree, TreeFragment } from '@lezer/common';
import { parser } from '@lezer/javascript';
import { type Program, SOURCE_BYTES } from '../engine/take.ts';
import { smallestEdit } from './smallest-edit.ts';

export type { SyntaxNode };

/** Enough for every file of a program, and the versions that a check makes of them. */
const MAX_CACHED = 100;

const typescript = parser.configure({ dialect: 'ts' });

/** Remembers the results for the texts used most recently. An edit changes only one file. */
export function cachedByText<T>(read: (source: string) => T): (source: string) => T {
  const cache = new Map<string, T>();
  return (source) => {
    const result = cache.get(source) ?? read(source);
    cache.delete(source);
    cache.set(source, result);
    if (cache.size > MAX_CACHED) cache.delete(cache.keys().next().value as string);
    return result;
  };
}

/** The last file without errors. Reusing a guess at broken code would make trees depend on history. */
let previous = { source: '', tree: Tree.empty };

/** Any text gives a tree. Only the part that an edit changed is parsed again. */
export const parse = cachedByText((source) => {
  const { start, end, insert } = smallestEdit(previous.source, source);
  const change = { fromA: start, toA: end, fromB: start, toB: start + insert.length };
  const unchanged = TreeFragment.applyChanges(TreeFragment.addTree(previous.tree), [change]);
  const tree = typescript.parse(source, unchanged);
  if (!hasErrors(tree.topNode)) previous = { source, tree };
  return tree.topNode;
});

export function hasErrors(root: SyntaxNode): boolean {
  return findNodes(root, '⚠').length > 0;
}

/** Maps are left out, and so is whatever lies past the size at which the sandbox refuses a file. */
export function codeFilesOf(program: Program): [file: string, source: string][] {
  return Object.entries(program)
    .filter(([file]) => !file.endsWith('.txt'))
    .map(([file, source]) => [file, source.slice(0, SOURCE_BYTES)]);
}

/** The nodes with any of these names, at any depth, in the order of the text. */
export function findNodes(root: SyntaxNode, ...names: string[]): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  root.cursor().iterate((each) => {
    if (names.includes(each.name)) found.push(each.node);
  });
  return found;
}

export function isComment({ name }: SyntaxNode): boolean {
  return name.endsWith('Comment');
}

/** Without comments, which can come between any two of them. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!isComment(child)) children.push(child);
  }
  return children;
}

export function textOf({ from, to }: SyntaxNode, source: string): string {
  return source.slice(from, to);
}

/** What follows the `=` after a declared name. */
export function initialValueOf(name: SyntaxNode): SyntaxNode | undefined {
  let assigned = false;
  for (let next = name.nextSibling; next && next.name !== ','; next = next.nextSibling) {
    if (assigned && !isComment(next)) return next;
    assigned ||= next.name === 'Equals';
  }
  return undefined;
}

/** The expression inside any brackets, `as`, `satisfies` or `!`, which do not change its value. */
export function unwrap(node: SyntaxNode): SyntaxNode {
  const [first, second] = childrenOf(node);
  if (node.name === 'ParenthesizedExpression' && second) return unwrap(second);
  const asserts = node.name === 'PostfixExpression' && second?.name === 'LogicOp';
  const casts = node.name === 'BinaryExpression' && ['as', 'satisfies'].includes(second?.name);
  return asserts || casts ? unwrap(first) : node;
}

export interface Token {
  /** A `string` token is the text between quotes. */
  type: 'comment' | 'string' | 'name' | 'other';
  value: string;
}

const QUOTED = ['String', 'TemplateString', 'TemplateType', 'RegExp'];
const WORDS = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*|\s+|./gsu;

/** Splits a file into pieces that join up to the same text, however broken it is. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  const open: string[] = [];
  let at = 0;

  function readTo(end: number): void {
    const [text, inside = ''] = [source.slice(at, end), open.at(-1)];
    at = Math.max(at, end);
    if (!text) return;
    if (inside.endsWith('Comment')) tokens.push({ type: 'comment', value: text });
    else if (QUOTED.includes(inside)) {
      for (const value of text.split(/(['"`])/).filter(Boolean)) {
        tokens.push({ type: /['"`]/.test(value) ? 'other' : 'string', value });
      }
    } else if (inside === 'Number' || /^[a-z]|Op$|^Boolean/.test(inside)) {
      // The grammar names a keyword's node after the keyword.
      tokens.push({ type: 'other', value: text });
    } else {
      for (const [value] of text.matchAll(WORDS)) {
        tokens.push({ type: /^[\p{L}_$]/u.test(value) ? 'name' : 'other', value });
      }
    }
  }

  const isPart = ({ name }: { name: string }): boolean => name === 'Escape' || name === '⚠';
  parse(source)
    .cursor()
    .iterate(
      (node) => {
        if (isPart(node)) return;
        readTo(node.from);
        open.push(node.name);
      },
      (node) => {
        if (isPart(node)) return;
        readTo(node.to);
        open.pop();
      },
    );
  readTo(source.length);
  return tokens;
}
