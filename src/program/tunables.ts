import jsep from 'jsep';
import { TICKS_PER_SECOND } from '../engine/api/maths.ts';
import type { Program } from '../engine/take.ts';
import { type Constant, findConstants } from './constants.ts';

export interface Valued extends Constant {
  /** NaN when the text is not plain arithmetic. */
  value: number;
}

/** A constant whose doc comment gives it a range, and so a slider. */
export interface Tunable extends Valued {
  min: number;
  max: number;
  step: number;
}

const RANGE = /\((-?[\d.]+) to (-?[\d.]+)(?:, step ([\d.]+))?\)/;
/** A slider has at least this many stops. */
const STOPS = 40;
/** A constant's `expression` stops at a comment or the end of its line, but a sum need not. */
const CARRIES_ON = /^(?:\s|\/\/.*\r?\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:[-+*%?<>=&|^]|\/(?![/*]))/;

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
};

export function findTunables(program: Program): Tunable[] {
  return findValues(program).flatMap((constant) => {
    const [, min, max, step] = (RANGE.exec(constant.doc) ?? []).map(Number);
    if (!(max > min)) return [];
    const power = Math.floor(Math.log10((max - min) / STOPS));
    return { ...constant, min, max, step: step || Number(`1e${power}`) };
  });
}

/** Every constant, with its value. */
export function findValues(program: Program): Valued[] {
  const constants = findConstants(program);
  const values = new Map<Constant, number>();

  /** A name means the file's own constant, or else the only one that it could have imported. */
  function lookUp(name: string, file: string): number {
    const named = constants.filter((each) => each.name === name);
    const own = named.find((each) => each.file === file);
    if (!own && name === 'TICKS_PER_SECOND') return TICKS_PER_SECOND;
    return own || named.length === 1 ? valueFor(own ?? named[0]) : NaN;
  }

  function valueFor(constant: Constant): number {
    const { file, offset, expression } = constant;
    if (!values.has(constant)) {
      // Set first, for constants that name each other.
      values.set(constant, NaN);
      if (CARRIES_ON.test(program[file].slice(offset + expression.length))) return NaN;
      const value = evaluate(expression, (name) => lookUp(name, file));
      values.set(constant, value);
    }
    return values.get(constant) as number;
  }

  return constants.map((constant) => ({ ...constant, value: valueFor(constant) }));
}

/** Works out arithmetic such as `460 / 60` from its syntax tree. No code runs on the page. */
function evaluate(expression: string, lookUp: (name: string) => number): number {
  function resultOf(tree: jsep.Expression): number {
    const node = tree as jsep.CoreExpression;
    switch (node.type) {
      case 'Literal':
        return typeof node.value === 'number' ? node.value : NaN;
      case 'Identifier':
        return lookUp(node.name);
      case 'UnaryExpression':
        return OPERATORS[node.operator]?.(0, resultOf(node.argument)) ?? NaN;
      case 'BinaryExpression':
        return OPERATORS[node.operator]?.(resultOf(node.left), resultOf(node.right)) ?? NaN;
      default:
        return NaN;
    }
  }
  try {
    return resultOf(jsep(expression));
  } catch {
    return NaN;
  }
}
