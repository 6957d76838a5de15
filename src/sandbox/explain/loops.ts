import type { Program } from '../../engine/take.ts';
import { placesIn, type SourceLine, textAt, withoutComments } from '../../program/places.ts';

const LOOP = /\b(while|for)\s*\(|\bdo\s*\{/;
/** Loops with no counter of their own, which are the usual suspects. */
const OPEN_LOOP = /\bwhile\s*\(|\bfor\s*\(\s*;|\bdo\s*\{/;

/**
 * The line of the loop that most likely used up the budget. The interrupt lands anywhere in the
 * loop or in what it calls, and is reported at the last expression to run, which for an empty
 * loop is above it.
 */
export function findEndlessLoop(stack: string, program: Program): SourceLine {
  const places = placesIn(stack, program);
  if (places.length === 0) return {};
  const around = places.flatMap((place) => loopsAround(place, program));
  const outermostOpen = around.findLast((loop) => OPEN_LOOP.test(textAt(loop, program)));
  return outermostOpen ?? around[0] ?? loopAfter(places[0], program) ?? places[0];
}

/** The loops that hold a line, innermost first, going by indentation. */
function loopsAround({ file = '', line = 1 }: SourceLine, program: Program): SourceLine[] {
  const lines = withoutComments(program[file]).split('\n');
  const loops: SourceLine[] = [];
  let indent = Infinity;
  for (let index = Math.min(line, lines.length) - 1; index >= 0; index--) {
    const own = lines[index].search(/\S/);
    if (own < 0 || own >= indent) continue;
    indent = own;
    if (LOOP.test(lines[index])) loops.push({ file, line: index + 1 });
  }
  return loops;
}

function loopAfter({ file = '', line = 1 }: SourceLine, program: Program): SourceLine | undefined {
  const lines = withoutComments(program[file]).split('\n');
  const index = lines.findIndex((text, at) => at >= line && LOOP.test(text));
  return index < 0 ? undefined : { file, line: index + 1 };
}
