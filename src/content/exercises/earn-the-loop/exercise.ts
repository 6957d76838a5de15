import type { Goal } from '../../../documents/goal.ts';
import type { Curve } from '../../../engine/api/level.ts';
import {
  always,
  atLeast,
  bothWays,
  distance,
  type ExerciseDefinition,
  field,
  hold,
  is,
  reaches,
} from '../../../grading/vocabulary.ts';

const mask = { left: -9, top: -19, width: 18, height: 38 };

/** Flat ground at y = 192, with a loop standing on each of these columns. */
function track(columns: number, ...loops: number[]) {
  const rows = [...Array(12).fill('.'.repeat(columns)), ...Array(2).fill('#'.repeat(columns))];
  const curves = loops.map((column): Curve => ({ shape: 'loop', at: [column, 12], radius: 5 }));
  return { rows, curves };
}

const onCeiling = reaches(field('mode'), is('ceiling'));

function spinDash(taps: number, ticks: number, goals: Goal[]) {
  const tap = [hold(1, 'down', 'jump'), hold(5, 'down')];
  return bothWays(() => ({
    name: `A spin dash to the {right} with ${taps} ${taps === 1 ? 'tap' : 'taps'}`,
    ...track(130, 22),
    player: { x: 240, y: 173, mask },
    inputs: [...Array(taps).fill(tap).flat(), hold(ticks)],
    goals,
  }));
}

export default {
  title: 'Tune the spin dash',
  lesson: 'loops-and-rolling',
  kind: 'tune',
  difficulty: 'gentle',
  minutes: 8,
  longestStep: 30,
  hints: [
    'Start with the demo. Raise `SPIN_DASH_SPEED` until two taps just reach the ceiling, and read the launch speed from the graph.',
    'A launch at 5 stays on the wall, 6 falls from the ceiling, and 7 goes around the loop. `CHARGE_PER_PRESS` sets the differences between the three.',
    'Try a `CHARGE_PER_PRESS` of 2, with a `SPIN_DASH_SPEED` between 4 and 5.',
  ],
  wrong: {
    'all-speed': {
      misconception: 'raise the launch speed until one tap is enough',
      check: 'one-tap',
    },
    'all-charge': { misconception: 'forget that the charge stops at 8', check: 'four-taps' },
  },
  checks: [
    {
      id: 'one-tap',
      title: 'One tap climbs the wall and no further',
      question: 'Which number matters most when there is very little charge?',
      cases: spinDash(1, 90, [
        reaches(distance('up'), atLeast(32)),
        {
          ...always(field('mode'), is('floor', 'right wall', 'left wall')),
          expected: 'One tap should not reach `ceiling` mode.',
        },
      ]),
    },
    {
      id: 'two-taps',
      title: 'Two taps fall from the ceiling',
      question: 'How fast is the fox at the top, and how fast must it be to stay there?',
      cases: spinDash(2, 110, [
        onCeiling,
        {
          ...reaches(field('grounded'), is(false)),
          expected: 'Two taps should fall off the loop, so that `grounded` becomes `false`.',
        },
      ]),
    },
    {
      id: 'four-taps',
      title: 'Four taps go around the whole loop',
      question: 'How much more speed do four taps give than two?',
      cases: spinDash(4, 130, [
        onCeiling,
        {
          ...always(field('grounded'), is(true)),
          expected: 'With four taps, `grounded` should stay `true`.',
        },
        reaches(distance('right'), atLeast(200)),
      ]),
    },
  ],
} satisfies ExerciseDefinition;
