/**
 * A file as the sandbox's compiler reads it. The worker explains faults from this, because it has
 * the compiler already, and would otherwise have to fetch the parser in the middle of a run.
 */

import { parse } from '#sucrase/parser/index';
import { isTopLevelDeclaration } from '#sucrase/parser/tokenizer/index';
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
