import {
  always,
  at,
  atLeast,
  between,
  bothWays,
  distance,
  type ExerciseDefinition,
  hold,
  peaks,
  speed,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const rows = [...Array(10).fill('...........#........'), '####################'];
/** Where the fox is when it touches the wall. */
const WALL = 170;

const slides = (from: number, to: number) => ({
  ...always(speed('down'), between(0.5, 1.5), { from, to }),
  expected: 'While it pushes against the wall, the fox should fall at 0.5 to 1.5 px a tick.',
});
const fallsNormally = (tick: number) => ({
  ...at(tick, speed('down'), atLeast(2.5)),
  expected: 'When it does not push against a wall, the fox should fall faster on each tick.',
});

export default {
  title: 'Slide down a wall',
  lesson: 'platformer-collision',
  kind: 'write',
  difficulty: 'gentle',
  minutes: 8,
  longestStep: 17,
  hints: [
    'The fox pushes against a wall when `hit.left` or `hit.right` is true. In TypeScript, “or” is `||`.',
    '`player.vy` is negative on the way up. Change it only when it is more than `SLIDE_SPEED`.',
  ],
  wrong: {
    'one-side': { misconception: 'test for a wall on only one side', check: 'slides' },
    'stops-jumps': { misconception: 'set the speed even while the fox is rising', check: 'jumps' },
    'no-wall': { misconception: 'slow every fall, with or without a wall', check: 'lets-go' },
    remembers: { misconception: 'set a flag and never clear it', check: 'lets-go' },
  },
  checks: [
    {
      id: 'slides',
      title: 'Falls slowly while it pushes against a wall',
      question: 'Which fields of `hit` can a wall set?',
      cases: [0, 5].flatMap((vy) =>
        bothWays(
          (pick) => ({
            name: `Pushing {right} against a wall, ${vy ? 'after a fast fall' : 'from rest'}`,
            rows,
            player: { x: WALL, y: pick(24, 40), vy, grounded: false, mask },
            inputs: [hold(40, 'right')],
            goals: [slides(vy ? 3 : 6, 40)],
          }),
          1 + vy,
        ),
      ),
    },
    {
      id: 'lets-go',
      title: 'Falls normally when it stops pushing, and can slide again',
      question: 'What is in `hit` on a tick when no key is held?',
      cases: bothWays((pick) => ({
        name: 'Pushing {right} against a wall, letting go, and pushing again',
        rows,
        player: { x: WALL, y: pick(24, 40), grounded: false, mask },
        inputs: [hold(15, 'right'), hold(14), hold(15, 'right')],
        goals: [fallsNormally(29), slides(32, 44)],
      })),
    },
    {
      id: 'jumps',
      title: 'Still jumps as high beside a wall',
      question: 'Is `player.vy` positive or negative on the way up?',
      alreadyPasses: true,
      cases: bothWays(() => ({
        name: 'Jumping while pushing {right} against a wall',
        rows,
        player: { x: WALL, y: 160, grounded: true, mask },
        inputs: [hold(3, 'right'), hold(1, 'right', 'jump'), hold(30, 'right')],
        goals: [peaks(distance('up'), between(37, 40))],
      })),
    },
  ],
} satisfies ExerciseDefinition;
