/** Recognises Python in code that has already failed, so code that works never meets it. */
import type { Program } from '../../engine/take.ts';
import { compilerTokensOf } from '../../program/compiler-tokens.ts';
import { fieldsAt, type SourceLine } from '../../program/places.ts';
import { FLOOR_DIVISION, FOR_IN, pythonMessage } from '../../program/python.ts';

/** The lines that a parser accepts, so that it stops one or two lines later. */
const NOTICED_LATE = /^#$|^import \w+$|(^|\} ?)elif ?\(|^(export )?function\b.*:$|\/\/$/;
/** Keeps the patterns quick on any text. */
const MAX_LINE_LENGTH = 200;

const TEXT_OR_COMMENT =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(?<![^\s;{})])#.*|"""|'''|(['"])(?:\\.|(?!\1).)*\1?|`[^`]*`?/g;
const DIVISOR = /^\/\/ ?(\d+|[A-Z_]+) ?[);]/;

const BRACES = 'put the condition in round brackets and the lines under it in braces';

/** These are tried on a line whose strings and comments are blank. */
const SYNTAX: [pattern: RegExp, what: string, advice: string][] = [
  [/#$/, 'A comment with `#`', 'start a comment with `//`'],
  [/"""|'''/, 'Text in three quotes', 'put a long comment between `/*` and `*/`'],
  [/\bf''/, 'An f-string', "join the parts with `+`, as in `'x is ' + player.x`"],
  [/^def \w/, '`def`', 'type `function`, as in `function double(n: number) { … }`'],
  [/(^|\} ?)elif\b/, '`elif`', 'type `else if`, as in `else if (x < 0) { … }`'],
  [/\[.+ for .+ in /, '`for` inside a list', 'type `list.map((item) => …)`'],
  [/^for\b.* in range ?\(/, '`range`', 'count with `for (let i = 0; i < 5; i++) { … }`'],
  [/^for (?!await\b)\w|^for ?\(.*\) ?:$/, 'This `for`', 'type `for (const item of list) { … }`'],
  [
    /^(\} ?)?(else )?if( [^(]| ?\([^?{;]*(\) ?:|:$))/,
    'This `if`',
    `${BRACES}: \`if (x > 0) { … }\``,
  ],
  [/^while( [^(]| ?\([^?{;]*(\) ?:|:$))/, 'This `while`', `${BRACES}: \`while (x > 0) { … }\``],
  [/(^|\} ?)else ?:/, '`else:`', 'put the lines under it in braces: `else { … }`'],
  [/\bfunction\b.*\) ?:$/, 'A `:` before indented lines', 'put the lines between `{` and `}`'],
  [/(^|[\w)\]'] |\))and\b ?([\w(!'[-]|$)/, '`and`', 'type `&&`'],
  [/(^|[\w)\]'] |\))or\b ?([\w(!'[-]|$)/, '`or`', 'type `||`'],
  [/ is not /, '`is not`', 'type `!==`'],
  [/(?<!\): ?(asserts )?\w+)(?<=[\w)\]]) is (?!not )[\w']/, '`is`', 'type `===`'],
  [/ not in /, '`not in`', 'type `!list.includes(item)`'],
  [/(?<![\w.]|is )not (?!in )\w/, '`not`', 'type `!`, as in `!ready` or `!(x > 0)`'],
  [/(=|\(|return) ?[^;{}]*[\w'\]] if [^;{}]+ else /, '`a if … else b`', 'type `ready ? a : b`'],
  [/\blambda( [\w, ]+)?:(?<!lambda:)/, '`lambda`', 'type `(n) => n * 2`'],
  [/[\w)\]]\[[\w -]*:[\w -]*\](?! ?:)/, 'A `:` inside `[ ]`', 'type `list.slice(start, end)`'],
  [/^from [\w.]+ import /, '`from … import`', "type `import { clamp } from 'framestep';`"],
  [/^import (math|random|time);?$/, 'This `import`', 'remove it: `Math` needs no import'],
  [/^(global|nonlocal) \w/, 'This line', 'remove it: a function can change a `let` outside it'],
  [/^del \w/, '`del`', 'type `list.splice(index, 1)` or `delete object.field`'],
  [/^raise \w/, '`raise`', "type `throw new Error('…');`"],
  [/^try ?:$|^except\b.*:$/, 'This line', 'type `try { … } catch { … }`'],
  [/^match \w.*:$/, '`match`', 'type `switch (value) { … }`'],
  [/^class \w.*:$/, 'This `class`', 'put its lines between `{` and `}`'],
];

/** The same lines, with nothing inside their strings and comments. */
function blank(source: string): string {
  const hasPrivateFields = /\bclass \w+ (\{|extends)/.test(source);
  return source.replace(TEXT_OR_COMMENT, (found) => {
    if (found === '"""' || found === "'''") return found;
    if (found[0] === '#') return hasPrivateFields && /^#\w/.test(found) ? '' : '#';
    if (DIVISOR.test(found)) return '//';
    return (found[0] === '/' ? '' : "''") + found.replace(/.+/g, '');
  });
}

function habitsIn(line: string): string[] {
  if (/[\w)\]] ?\/\/$/.test(line)) return [FLOOR_DIVISION];
  const code = line.replace(/ ?#$/, '');
  return SYNTAX.filter(([pattern]) => pattern.test(code) || pattern.test(line)).map(
    ([, what, advice]) => pythonMessage(what, advice),
  );
}

/** The Python on the line where a parser stopped, or just above it. */
export function findPythonSyntax(
  source: string,
  stoppedAt: number,
): { message: string; line: number } | undefined {
  return blank(source)
    .split('\n', stoppedAt)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text)
    .slice(-3)
    .map(({ text, line }) => ({ text: text.replace(/\s+/g, ' ').slice(0, MAX_LINE_LENGTH), line }))
    .filter(({ text, line }) => line === stoppedAt || NOTICED_LATE.test(text))
    .map(({ text, line }) => ({ message: habitsIn(text).slice(0, 2).join(' '), line }))
    .find(({ message }) => message);
}

const METHODS: Record<string, string> = {
  append: 'list.push(item)',
  extend: 'list.push(...others)',
  insert: 'list.splice(index, 0, item)',
  remove: 'list.splice(list.indexOf(item), 1)',
  index: 'list.indexOf(item)',
  count: 'list.filter((item) => …).length',
  copy: '[...list]` or `{ ...object }',
  items: 'Object.entries(object)',
  upper: 'text.toUpperCase()',
  lower: 'text.toLowerCase()',
  strip: 'text.trim()',
  startswith: 'text.startsWith(start)',
  endswith: 'text.endsWith(end)',
  format: "'x is ' + player.x",
};

/** Some objects do have these, so one is the cause only if the line calls nothing else. */
const SHARED_METHODS: Record<string, string> = {
  keys: 'Object.keys(object)',
  values: 'Object.values(object)',
  get: 'object[key] ?? 0',
  clear: 'list.length = 0',
  join: "list.join(', ')",
};

/** For a line that called something that is not a function. */
export function explainPythonMethod(place: SourceLine, program: Program): string | undefined {
  const calls = fieldsAt(place, program).filter(
    ({ owner, called }) => called && !['console', 'debug', 'Math', 'Object'].includes(owner),
  );
  const methods = calls.length === 1 ? { ...METHODS, ...SHARED_METHODS } : METHODS;
  const call = calls.find(({ field }) => Object.hasOwn(methods, field));
  return call && pythonMessage(`\`.${call.field}\``, `type \`${methods[call.field]}\``);
}

/** For a line that used a missing value. These two run in TypeScript, with another meaning. */
export function explainPythonList({ file = '', line = 0 }: SourceLine, program: Program): string {
  const tokens = compilerTokensOf(program[file] ?? '');
  const textOf = (some: typeof tokens): string => some.map(({ text }) => text).join(' ');
  if (/[\w)\]] \[ - \d+ \]/.test(textOf(tokens.filter((token) => token.line === line)))) {
    return ` ${pythonMessage('`list[-1]`', 'type `list.at(-1)`')}`;
  }
  const above = textOf(tokens.filter((token) => token.line <= line));
  const loops = [...above.matchAll(/\bfor \( \w+ (\w+) (in|of) /g)];
  const kinds = new Map(loops.map(([, name, kind]) => [name, kind]));
  const usesKey = fieldsAt({ file, line }, program).some(
    ({ owner, field }) => kinds.get(owner) === 'in' && !(field in String.prototype),
  );
  return usesKey ? ` ${FOR_IN}` : '';
}
