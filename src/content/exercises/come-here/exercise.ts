import {
  always,
  at,
  distance,
  type ExerciseDefinition,
  fourWays,
  near,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

const START = { x: 60, y: 60 };
const field = { rows: Array(11).fill('.'.repeat(11)), player: START };

const pointAt = (ticks: number, dx: number, dy: number) => ({
  ticks,
  pointer: [START.x + dx, START.y + dy] as [number, number],
});
const standsAt = (tick: number, dx: number, dy: number) => [
  at(tick, distance('right'), near(dx, 0.1)),
  at(tick, distance('down'), near(dy, 0.1)),
];

export default {
  title: 'Come here',
  lesson: 'eight-way-movement',
  kind: 'fix',
  difficulty: 'stretch',
  minutes: 10,
  longestStep: 6,
  hints: [
    '`dx` and `dy` make a vector from the fox to the target. You want its direction, but not its length.',
    'Normalise it and multiply by `WALK_SPEED`, or use `angleOf`, `stepX` and `stepY`. Then think about what happens when the target is nearer than one step.',
    'If `Math.hypot(dx, dy)` is `WALK_SPEED` or less, set `vx` to `dx` and `vy` to `dy`. Then you also never divide by 0.',
  ],
  wrong: {
    'each-axis': { misconception: 'limit x and y separately', check: 'straight' },
    'stops-short': {
      misconception: 'stop a step away instead of shortening the step',
      check: 'lands',
    },
    overshoots: {
      misconception: 'expect whole steps to land exactly on the target',
      check: 'rests',
    },
  },
  checks: [
    {
      id: 'straight',
      title: 'Walks straight there, at the correct speed',
      question:
        'If the target is far to the right and only a little lower, should `vx` and `vy` be the same size?',
      cases: fourWays((pick) => {
        const [dx, dy, pace] = [pick(70, 90), pick(15, 45), pick(1, 2.5, 0.25)];
        const share = pace / Math.hypot(dx, dy);
        return {
          ...field,
          name: `A target ${dx} px {right} and ${dy} px {down}, at a speed of ${pace}`,
          constants: { WALK_SPEED: pace },
          inputs: [pointAt(24, dx, dy)],
          goals: [
            always(speed(), near(pace, 0.01)),
            always(speed('right'), near(dx * share, 0.01)),
            always(speed('down'), near(dy * share, 0.01)),
          ],
        };
      }),
    },
    {
      id: 'lands',
      title: 'Stops on the target',
      question: 'How long should the step be when the target is nearer than `WALK_SPEED`?',
      cases: fourWays((pick) => {
        const size = pick(5, 9, 2);
        const [dx, dy] = [4 * size, 3 * size];
        const steps = Math.floor((5 * size) / 2);
        return {
          ...field,
          name: `A target ${dx} px {right} and ${dy} px {down}, at a speed of 2`,
          constants: { WALK_SPEED: 2 },
          inputs: [pointAt(steps + 4, dx, dy)],
          goals: [always(speed(), near(2, 0.01), { to: steps }), ...standsAt(steps + 3, dx, dy)],
        };
      }, 2),
    },
    {
      id: 'rests',
      title: 'Stands still until the target moves',
      question: 'What does your code do when `dx` and `dy` are both 0?',
      cases: fourWays((pick) => {
        const dx = pick(11, 19, 2);
        return {
          ...field,
          name: `A target ${dx} px {right}, which moves {down} after tick 20`,
          constants: { WALK_SPEED: 2 },
          inputs: [pointAt(20, dx, 0), pointAt(8, dx, 40)],
          goals: [
            standsStill({ from: 13, to: 20 }),
            always(speed('down'), near(2, 0.01), { from: 22 }),
          ],
        };
      }, 3),
    },
  ],
} satisfies ExerciseDefinition;
