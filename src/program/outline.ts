/** What a lab shows of its source. Nothing here needs the parser, so a first visit can use it. */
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

/** A constant whose doc comment gives it a range, and so a slider. */
export interface Tunable extends Constant {
  /** NaN when the text is not plain arithmetic. */
  value: number;
  min: number;
  max: number;
  step: number;
}

/** By state, the texts that its `update` can return. */
export type StateTable = Record<string, string[]>;

/** A line that compiles, but cannot do what the learner means. It stops nothing. */
export interface Warning {
  file: string;
  line: number;
  message: string;
}

export interface Outline {
  tunables: Tunable[];
  /** Read only for a lab that has a state diagram. */
  tables: StateTable[];
  warnings?: Warning[];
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

/** The tunables after `rewriteConstant`. A value that depends on the changed one is not updated. */
export function afterRewrite(tunables: Tunable[], changed: Tunable, text: string): Tunable[] {
  return tunables.map((each) => {
    if (each === changed) return { ...each, expression: text, value: Number(text) };
    const moved = each.file === changed.file && each.offset > changed.offset;
    const offset = each.offset + text.length - changed.expression.length;
    return moved ? { ...each, offset } : each;
  });
}

/** The arrows between the running machine's states. A program may have other tables too. */
export function arrowsBetween(states: string[], tables: StateTable[]): StateTable {
  const order = new Map(states.map((state, index) => [state, index]));
  const shared = (table: StateTable): number =>
    Object.keys(table).filter((state) => order.has(state)).length;
  const likeliest = tables.toSorted((a, b) => shared(b) - shared(a));
  return Object.fromEntries(
    states.map((from) => {
      const returned = likeliest.find((table) => Object.hasOwn(table, from))?.[from] ?? [];
      const targets = [...new Set(returned)].filter((to) => to !== from && order.has(to));
      return [from, targets.sort((a, b) => Number(order.get(a)) - Number(order.get(b)))];
    }),
  );
}
