import { findPythonSyntax } from './python.ts';

/** Says why a parser stopped at a line. A line past the end means that it ran out of file. */
export function explainSyntax(
  complaint: string,
  source: string,
  stoppedAt?: number,
): { message: string; line?: number } {
  if (!stoppedAt) return { message: reword(complaint) };
  const lastLine = source.trimEnd().split('\n').length;
  const ranOut = 'The file ends too soon. Look for a `{` or `(` that is never closed.';
  return (
    findPythonSyntax(source, stoppedAt) ??
    (stoppedAt > lastLine
      ? { message: ranOut, line: lastLine }
      : { message: reword(complaint), line: stoppedAt })
  );
}

function reword(message: string): string {
  if (/unterminated (string|template)/i.test(message)) {
    return 'This text has no closing quote. Add one where the text ends.';
  }
  if (/unterminated comment/i.test(message)) {
    return 'This comment is never closed. Add `*/` where it ends.';
  }
  const repeated = /invalid redefinition|already been declared/i.test(message);
  if (repeated) return 'This name is declared twice. Remove one `const` or `let`, or rename it.';

  const advice =
    'Look for a missing or extra bracket, comma or value, on this line and the line above.';
  const expected = /expected "(.+?)"/.exec(message)?.[1];
  if (expected && expected !== ';') return `A \`${expected}\` was expected here. ${advice}`;
  if (expected || /^unexpected token/i.test(message)) return `This line cannot be read. ${advice}`;
  return `This line cannot be read: ${message.replace(/\.? ?\(\d+:\d+\)$/, '')}.`;
}
