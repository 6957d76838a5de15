import {
  always,
  animation,
  at,
  between,
  type ExerciseDefinition,
  fourWays,
  hold,
  is,
  passesThrough,
  picture,
} from '../../../grading/vocabulary.ts';

const rows = ['########', ...Array(6).fill('#......#'), '########'];
const PATIENCE = 60;
const SLACK = 2;

/** For a fox that last moves on tick `stop`: idle until its patience runs out, then rolling. */
const boredAfter = (stop: number) => [
  always(animation, is('idle'), { from: stop + SLACK, to: stop + PATIENCE - SLACK - 1 }),
  always(animation, is('roll'), { from: stop + PATIENCE + SLACK + 1 }),
];

export default {
  title: 'The bored fox',
  lesson: 'switching-animations',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 8,
  hints: [
    'There are two jobs on each tick: update the count, and then choose one of three strips.',
    'The fox is moving if `vx` or `vy` is not 0. If it is, set `player.stillTicks` to 0. If not, add 1.',
    "Call `play` once a tick: `'run'` if it is moving, or else `'roll'` if the count is above `PATIENCE`, or else `'idle'`.",
  ],
  wrong: {
    'two-calls': { misconception: 'restart the roll on every tick', check: 'bored' },
    'never-forgets': { misconception: 'keep counting from the last stop', check: 'wakes' },
    'from-the-keys': { misconception: 'treat a held key as movement', check: 'wall' },
  },
  checks: [
    {
      id: 'bored',
      title: 'Rolls after 60 ticks without moving',
      question: 'When the fox is bored, which names does `play` get on each tick?',
      cases: fourWays((pick) => {
        const stop = pick(5, 20);
        const bored = stop + PATIENCE;
        return {
          name: `Running {right} for ${stop} ticks, then waiting`,
          rows,
          player: { x: 32, y: 64 },
          inputs: [hold(stop, 'right'), hold(PATIENCE + 28)],
          goals: [
            always(animation, is('run'), { from: 2, to: stop }),
            ...boredAfter(stop),
            {
              ...at(bored + 16, picture, between(4, 6)),
              expected:
                'The roll should start from picture 0 and keep playing, to reach about picture 5 by now.',
            },
          ],
        };
      }),
    },
    {
      id: 'wakes',
      title: 'Moving starts the count again',
      question: 'What should happen to the count when the fox takes a step?',
      cases: fourWays((pick) => {
        const [wait, steps] = [pick(66, 72), pick(4, 10)];
        return {
          name: 'Getting bored, a few steps {right}, then waiting',
          rows,
          player: { x: 32, y: 64 },
          inputs: [hold(wait), hold(steps, 'right'), hold(PATIENCE + 5)],
          goals: [
            always(animation, is('run'), { from: wait + 2, to: wait + steps }),
            ...boredAfter(wait + steps),
            passesThrough(animation, ['idle', 'roll', 'run', 'idle', 'roll']),
          ],
        };
      }),
    },
    {
      id: 'wall',
      title: 'Also rolls while it pushes a wall',
      question: 'Which values say whether the fox really moved?',
      cases: fourWays(() => ({
        name: 'Pushing {right} against a wall',
        rows,
        player: { x: 107, y: 64 },
        inputs: [hold(PATIENCE + 8, 'right')],
        goals: boredAfter(0),
      })),
    },
  ],
} satisfies ExerciseDefinition;
