/** The goals on offer. Each starts from what the solution does, with some room round it. */

import type { CustomGoal } from '../../documents/custom-checks.ts';
import type { View } from '../../documents/game-spec.ts';
import type { Measure, Want } from '../../documents/goal.ts';
import { samplesOf } from '../../grading/goals.ts';
import type { Recording } from '../../grading/measures.ts';

type Of = CustomGoal['measure']['of'];
type Preset = (runs: Recording[]) => CustomGoal;

/** How far from the solution's value a right answer may be. */
const SLACK = 0.15;

/** The highest value in each run. */
function peaksOf(measure: Measure, runs: Recording[]): number[] {
  const peaks = runs.map((run) =>
    Math.max(
      0,
      ...samplesOf({ rule: 'peaks', measure, want: {} }, run).map(({ value }) => Number(value)),
    ),
  );
  return peaks.length > 0 ? peaks : [0];
}

function peaksNear(
  measure: CustomGoal['measure'],
  decimals: number,
  runs: Recording[],
): CustomGoal {
  const peaks = peaksOf(measure, runs);
  const scale = 10 ** decimals;
  const min = Math.floor(Math.min(...peaks) * (1 - SLACK) * scale) / scale;
  const max = Math.ceil(Math.max(...peaks) * (1 + SLACK) * scale) / scale;
  return { rule: 'peaks', measure, want: { min, max } };
}

/** A goal with nothing to choose is only its sentence. */
function fixed(rule: CustomGoal['rule'], of: Of, want: Want, expected: string): Preset {
  return () => ({ rule, measure: { of }, want, expected });
}

/** The measure always stays false or, if it is a distance, at 0. */
function never(of: Of, expected: string): Preset {
  const isDistance = of === 'depth' || of === 'overhang';
  return fixed('always', of, isDistance ? { max: 0 } : { oneOf: [false] }, expected);
}

const JUMPS = 'Jumps to a height';
export const OTHER = 'Something else…';

export const PRESETS: Record<string, Preset> = {
  'Reaches the flag': fixed('reaches', 'flag', { max: 0 }, 'The player should reach the flag.'),
  'Reaches a place': ([run]) => {
    const { x = 0, y = 0 } = run?.frames.at(-1)?.player ?? {};
    const place: [number, number] = [Math.round(x), Math.round(y)];
    return { rule: 'reaches', measure: { of: 'place', place }, want: { max: 16 } };
  },
  'Collects coins': (runs) => ({
    rule: 'reaches',
    measure: { of: 'coins' },
    want: { min: Math.max(1, Math.min(...peaksOf({ of: 'coins' }, runs))) },
  }),
  [JUMPS]: (runs) => peaksNear({ of: 'height' }, 0, runs),
  'Has the right top speed': (runs) => {
    // In a side view a fall is faster than any run.
    const side = runs[0]?.lab.view === 'side';
    const [right, left] = [0, 180].map((way) => Math.max(...peaksOf({ of: 'step', way }, runs)));
    return peaksNear({ of: 'step', way: side ? (left > right ? 180 : 0) : undefined }, 1, runs);
  },
  'Never goes inside a wall': never('depth', 'The player should never be inside a wall.'),
  'Never goes through a wall': never('crossed', 'The player should never pass through a wall.'),
  'Is never sent back': never('sentBack', 'The player should never be sent back to the start.'),
  'Is sent back by a hazard': fixed(
    'reaches',
    'sentBack',
    { oneOf: [true] },
    'The player should be sent back to the start.',
  ),
  'Keeps the screen inside the level': never(
    'overhang',
    'The screen should never show anything outside the level.',
  ),
  [OTHER]: () => ({ rule: 'reaches', measure: { of: 'distance', way: 0 }, want: { min: 16 } }),
};

export function presetsFor(view: View): string[] {
  return Object.keys(PRESETS).filter((label) => view === 'side' || label !== JUMPS);
}
