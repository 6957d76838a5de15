import type { Program } from '../../engine/take.ts';
import { compilerTokensOf } from '../../program/compiler-tokens.ts';
import { placesIn, type SourceLine } from '../../program/places.ts';

interface Loop {
  line: number;
  lastLine: number;
  /** It has no counter of its own, which makes it the likeliest cause. */
  open: boolean;
}

/**
 * The line of the loop that most likely used up the budget. The interrupt lands anywhere in the
 * loop or in what it calls, and is reported at the last expression to run, which for an empty
 * loop is above it.
 */
export function findEndlessLoop(stack: string, program: Program): SourceLine {
  const places = placesIn(stack, program).map(({ file = '', line = 1 }) => {
    const loops = loopsIn(program[file]).map((loop) => ({ ...loop, file }));
    const around = loops.filter((loop) => loop.line <= line && line <= loop.lastLine).reverse();
    return { file, line, around, after: loops.find((loop) => loop.line > line) };
  });
  if (places.length === 0) return {};
  const around = places.flatMap((place) => place.around);
  const { file, line } =
    around.findLast(({ open }) => open) ?? around[0] ?? places[0].after ?? places[0];
  return { file, line };
}

function loopsIn(source: string): Loop[] {
  const tokens = compilerTokensOf(source);
  const closers: number[] = [];
  const opened: number[] = [];
  for (const [index, { text }] of tokens.entries()) {
    if (['(', '{', '${'].includes(text)) opened.push(index);
    if ([')', '}'].includes(text)) closers[opened.pop() ?? index] = index;
  }
  return tokens.flatMap(({ text, line }, index) => {
    if (!['while', 'for', 'do'].includes(text) || !closers[index + 1]) return [];
    const body = text === 'do' ? index + 1 : closers[index + 1] + 1;
    const lastLine = tokens[closers[body] ?? body]?.line ?? line;
    return { line, lastLine, open: text !== 'for' || tokens[index + 2].text === ';' };
  });
}
