import {
  always,
  at,
  bothWays,
  distance,
  type ExerciseDefinition,
  hold,
  is,
  near,
  speed,
} from '../../../grading/vocabulary.ts';

const mask = { left: -16, top: -16, width: 32, height: 32 };
const rows = [...Array(11).fill('.'.repeat(20)), '#'.repeat(20)];
const TICKS = [7, 20, 33, 60];

/** Whole steps that keep up with a steady speed. */
const keepsUp = (way: 'right' | 'down', rate: number) => [
  {
    ...always(speed(way), is(Math.floor(rate), Math.ceil(rate))),
    expected: `Each step should be a whole number: ${Math.abs(rate)} rounded up or down.`,
  },
  ...TICKS.map((tick) => at(tick, distance(way), near(rate * tick, 1.001))),
];

export default {
  title: 'Keep the fractions',
  lesson: 'gravity-and-sensors',
  kind: 'fix',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 8,
  hints: [
    'At 0.25 px a tick, the ball should step on one tick in four. Something has to remember the other three.',
    'Use `ball.spareX` for the distance that the ball has not moved yet. Add the speed on every tick, and remove only whole pixels.',
    'Add `ball.vx` to `ball.spareX`. Round that to get the step, then subtract the step from `ball.spareX`. Do the same for y.',
  ],
  wrong: {
    'empties-the-jar': { misconception: 'throw away the fraction after a step', check: 'across' },
    fractions: { misconception: 'move by fractions of a pixel', check: 'across' },
    'across-only': { misconception: 'keep the fraction on one axis only', check: 'slant' },
  },
  checks: [
    {
      id: 'across',
      title: 'Stays with the ring, slow or fast',
      question: 'After a step, what happens to the part of the speed that was not used?',
      cases: [0, 2].flatMap((whole) =>
        bothWays((pick) => {
          const vx = whole + pick(3, 7, 2) / 16;
          return {
            name: `Moving {right} at ${vx} px a tick`,
            rows,
            player: { x: 40, y: 80, vx, vy: 0, mask },
            inputs: [hold(60)],
            goals: keepsUp('right', vx),
          };
        }, whole + 1),
      ),
    },
    {
      id: 'slant',
      title: 'Stays with the ring on a diagonal',
      question: 'Does each axis have its own spare fraction?',
      cases: [1, -1].flatMap((sign) =>
        bothWays((pick) => {
          const [vx, vy] = [pick(17, 31, 2) / 16, (sign * pick(5, 13, 2)) / 16];
          return {
            name: `Moving {right} and ${sign > 0 ? 'down' : 'up'}`,
            rows,
            player: { x: 40, y: 88, vx, vy, mask },
            inputs: [hold(60)],
            goals: [...keepsUp('right', vx), ...keepsUp('down', vy)],
          };
        }, sign + 5),
      ),
    },
    {
      id: 'turn',
      title: 'Stays with the ring as its speed changes',
      question: 'Does your code still work when the speed is different on every tick?',
      cases: bothWays((pick) => {
        const vx = pick(1.25, 2, 0.25);
        const ideal = (tick: number) => vx * tick - (0.0625 * tick * (tick + 1)) / 2;
        return {
          name: 'Moving {right}, with {left} held',
          rows,
          player: { x: 160, y: 80, vx, vy: 0, mask },
          inputs: [hold(60, 'left')],
          goals: [
            {
              ...always(speed('right'), is(-3, -2, -1, 0, 1, 2)),
              expected: 'Each step should be a whole number: the speed rounded up or down.',
            },
            ...[4, 8, 16, 24, 32, 40, 48, 60].map((tick) =>
              at(tick, distance('right'), near(ideal(tick), 1.001)),
            ),
          ],
        };
      }, 7),
    },
  ],
} satisfies ExerciseDefinition;
