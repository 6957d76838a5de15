/**
 * A file as the sandbox's compiler reads it. The worker explains faults from this, because it has
 * the compiler already, and would otherwise have to fetch the parser in the middle of a run.
 */

import { parse } from '#sucrase/parser/index';
import {
  IdentifierRole,
  isDeclaration,
  isTopLevelDeclaration,
} from '#sucrase/parser/tokenizer/index';
import { attempt } from '../engine/attempt.ts';

/** A name, a sign or a whole string. Comments have none. */
export interface CompilerToken {
  text: string;
  line: number;
  isType: boolean;
  /** Set on a name where the top level of the file declares it. */
  scope?: 'file' | 'export';
}

/** None, if the file does not compile. */
export function compilerTokensOf(source: string): CompilerToken[] {
  let [line, at, exportEnd] = [1, 0, 0];
  const tokens = attempt(() => parse(source, false, true, false).tokens) ?? [];
  return tokens.map((token, index) => {
    const text = source.slice(token.start, token.end);
    for (; at < token.start; at++) if (source[at] === '\n') line++;
    if (text === 'export') exportEnd = token.rhsEndIndex ?? 0;
    const scope = index < exportEnd ? 'export' : 'file';
    return { text, line, isType: token.isType, ...(isTopLevelDeclaration(token) && { scope }) };
  });
}

/** A variable, parameter or function that a file declares or imports. A type is none of these. */
export interface Declaration {
  name: string;
  line: number;
  imported: boolean;
  /** Whether the place in question can use it. */
  inScope: boolean;
}

/** Every declaration in a file that compiles, as seen from one of its tokens. */
export function declarationsAt(source: string, place: number): Declaration[] {
  const lines = compilerTokensOf(source);
  if (lines.length === 0) return [];
  const { tokens, scopes } = parse(source, false, true, false);
  // A name is out of scope when a block or function holds it, and does not hold the place.
  const opened = new Int32Array(tokens.length + 1);
  for (const { startTokenIndex: start, endTokenIndex: end } of scopes) {
    if (start <= place && place < end) continue;
    opened[start]++;
    opened[end]--;
  }
  let depth = 0;
  return tokens.flatMap((token, index) => {
    depth += opened[index];
    const imported = token.identifierRole === IdentifierRole.ImportDeclaration;
    if (token.isType || !(imported || isDeclaration(token))) return [];
    const isReady = index < place || lines[index - 1]?.text === 'function';
    const inScope = isTopLevelDeclaration(token) || (depth === 0 && isReady);
    return { name: lines[index].text, line: lines[index].line, imported, inScope };
  });
}
