import {
  always,
  animation,
  between,
  changes,
  type ExerciseDefinition,
  fourWays,
  hold,
  is,
  passesThrough,
  picture,
} from '../../../grading/vocabulary.ts';

const rows = ['###########', ...Array(9).fill('#.........#'), '###########'];

export default {
  title: 'Fix the frozen sprint',
  lesson: 'switching-animations',
  kind: 'fix',
  difficulty: 'gentle',
  minutes: 8,
  longestStep: 8,
  hints: [
    'Follow one tick of a sprint. How many times is `play` called, and with which names?',
    "The strip changes from `'dash'` to `'run'` and back again on every tick. Each change restarts it.",
    'Use `if`, `else if` and `else`, so that exactly one `play` runs. Ask first whether the fox is standing still.',
  ],
  wrong: {
    'two-calls': {
      misconception: 'think that only the last `play` in a tick counts',
      check: 'sprint',
    },
    'button-first': { misconception: 'choose the sprint from the button alone', check: 'still' },
    'no-restart': {
      misconception: 'fix the frozen picture by never restarting a strip',
      check: 'run',
    },
  },
  checks: [
    {
      id: 'sprint',
      title: 'The picture keeps changing in a sprint',
      question: 'What is `player.animation` just before the line that plays the sprint?',
      cases: fourWays((pick) => ({
        name: 'Sprinting {right}',
        rows,
        player: { x: pick(24, 40), y: 88 },
        inputs: [hold(33, 'right', 'dash')],
        goals: [
          always(animation, is('dash'), { from: 2 }),
          {
            ...changes(picture, between(5, 7)),
            expected: 'In 33 ticks, the picture should change about 6 times.',
          },
        ],
      })),
    },
    {
      id: 'still',
      title: 'Plays idle when it is not moving',
      question: 'Does holding dash always mean that the fox is moving?',
      cases: fourWays((pick) => ({
        name: 'Holding dash, then sprinting {right} into a wall',
        rows,
        player: { x: pick(125, 135), y: 88 },
        inputs: [hold(10, 'dash'), hold(40, 'right', 'dash')],
        goals: [
          always(animation, is('idle'), { to: 10 }),
          passesThrough(animation, ['idle', 'dash', 'idle']),
        ],
      })),
    },
    {
      id: 'run',
      title: 'The run still starts from its first picture',
      question: 'What sets the local frame to 0 when the strip changes?',
      alreadyPasses: true,
      cases: fourWays((pick) => {
        const wait = pick(18, 40);
        return {
          name: 'Standing, then running {right}',
          rows,
          player: { x: 32, y: 88 },
          inputs: [hold(wait), hold(19, 'right')],
          goals: [
            always(animation, is('run'), { from: wait + 2 }),
            passesThrough(picture, [0, 1, 2, 3, 4], { from: wait + 2 }),
          ],
        };
      }),
    },
  ],
} satisfies ExerciseDefinition;
