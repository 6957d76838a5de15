import {
  always,
  bothWays,
  type ExerciseDefinition,
  facing,
  hold,
  is,
  near,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

const field = { rows: Array(11).fill('.'.repeat(20)), player: { x: 100, y: 100 } };

const moves = (way: 'left' | 'right', pixels: number, from: number, to: number) =>
  always(speed(way), near(pixels, 0.01), { from, to });

export default {
  title: 'From Python to TypeScript',
  lesson: 'first-steps',
  kind: 'write',
  difficulty: 'gentle',
  minutes: 6,
  longestStep: 8,
  hints: [
    'Change one line at a time. If you type some Python, a message tells you what to type instead.',
    'Declare `speed` once, with `let`. Put each condition in round brackets, and the lines under it in braces.',
    '`or` is `||`, `and` is `&&`, `not` is `!` and `elif` is `else if`. Write `true` and `false` in small letters.',
  ],
  wrong: {
    'no-braces': { misconception: 'group lines by indentation instead of braces', check: 'walk' },
    'and-for-or': { misconception: 'confuse && with ||', check: 'run' },
    'new-variable': {
      misconception: 'declare a variable again instead of changing it',
      check: 'run',
    },
    'no-not': { misconception: 'leave out part of a condition', check: 'down' },
  },
  checks: [
    {
      id: 'walk',
      title: 'Walks both ways, looks where it goes, and stops',
      question: 'Are both lines for each key between braces?',
      cases: bothWays(() => ({
        ...field,
        name: 'Holding {right}, then {left}, then {right} again',
        inputs: [hold(5), hold(10, 'right'), hold(10, 'left'), hold(10, 'right'), hold(5)],
        goals: [
          standsStill({ to: 5 }),
          moves('right', 1, 6, 15),
          moves('left', 1, 16, 25),
          always(facing, is('left'), { from: 16, to: 25 }),
          moves('right', 1, 26, 35),
          always(facing, is('right'), { from: 26 }),
          standsStill({ from: 36 }),
        ],
      })),
    },
    {
      id: 'run',
      title: 'Runs while dash or jump is held',
      question: 'Which sign means "or"? Is there only one variable called `speed`?',
      cases: bothWays(
        () => ({
          ...field,
          name: 'Holding {right} with dash, with jump, with both, and then alone',
          inputs: [
            hold(10, 'right', 'dash'),
            hold(10, 'right', 'jump'),
            hold(10, 'right', 'dash', 'jump'),
            hold(10, 'right'),
          ],
          goals: [moves('right', 3, 1, 30), moves('right', 1, 31, 40)],
        }),
        2,
      ),
    },
    {
      id: 'down',
      title: 'Does not move while down is held',
      question: 'Do the conditions for left and for right both ask about down?',
      cases: bothWays(
        () => ({
          ...field,
          name: 'Holding {right}, and holding down twice',
          inputs: [
            hold(10, 'right', 'down'),
            hold(10, 'right'),
            hold(10, 'right', 'down', 'dash'),
            hold(10, 'right'),
          ],
          goals: [
            standsStill({ to: 10 }),
            moves('right', 1, 11, 20),
            standsStill({ from: 21, to: 30 }),
            moves('right', 1, 31, 40),
          ],
        }),
        3,
      ),
    },
  ],
} satisfies ExerciseDefinition;
