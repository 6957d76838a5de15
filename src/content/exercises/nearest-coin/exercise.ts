import {
  always,
  at,
  bothWays,
  distance,
  type ExerciseDefinition,
  hold,
  near,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

const START = { x: 160, y: 100 };
const field = { rows: Array(11).fill('.'.repeat(20)), player: START };

/** Coins at these distances to the right of the fox, in this order in the list. */
const coinsAt = (...places: number[]) =>
  places.map((dx) => ({ x: START.x + dx, y: START.y, animation: 'coin' }));
const walks = (way: 'left' | 'right', from: number, to: number) => ({
  ...always(speed(way), near(2, 0.01), { from, to }),
  expected: 'The fox should walk to the nearest coin, at a speed of 2 px a tick.',
});

export default {
  title: 'The nearest coin',
  lesson: 'first-steps',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 10,
  longestStep: 4,
  hints: [
    'Use `for (const coin of coins)`. The distance to a coin is `Math.abs(coin.x - player.x)`.',
    'You must remember two things: the best `x` so far, and its distance. Declare both with `let`, before the loop. Start the distance at a large number, such as 1000.',
    'In the loop, if this coin is nearer than the best distance, change both variables.',
  ],
  wrong: {
    'last-coin': { misconception: 'forget to remember the best distance so far', check: 'nearest' },
    'no-abs': { misconception: 'let a distance be negative', check: 'both-sides' },
    'starts-at-zero': { misconception: 'forget that a list can be empty', check: 'empty' },
  },
  checks: [
    {
      id: 'nearest',
      title: 'Finds the nearest coin anywhere in the list',
      question: 'When you find a nearer coin, do you remember its distance as well as its `x`?',
      cases: ['first', 'second', 'last'].flatMap((position, index) =>
        bothWays(
          (pick) => ({
            ...field,
            name: `The nearest coin is ${position} in the list, and to the {right}`,
            actors: coinsAt(...[-60, -120].toSpliced(index, 0, pick(24, 40, 2))),
            inputs: [hold(10)],
            goals: [walks('right', 1, 10)],
          }),
          index + 1,
        ),
      ),
    },
    {
      id: 'both-sides',
      title: 'Turns around when the next coin is behind it',
      question: 'What is `coin.x - player.x` for a coin on the left? Can a distance be negative?',
      cases: bothWays(
        () => ({
          ...field,
          name: 'Coins 20 and 120 px to the {right}, and 30 px to the {left}',
          actors: coinsAt(120, -30, 20),
          inputs: [hold(50)],
          goals: [walks('right', 1, 10), walks('left', 11, 35), walks('right', 36, 50)],
        }),
        4,
      ),
    },
    {
      id: 'empty',
      title: 'Stands still after the last coin',
      question: 'What does your function return when the loop has no coins to look at?',
      cases: bothWays((pick) => {
        const dx = pick(20, 40, 2);
        return {
          ...field,
          name: `One coin, ${dx} px to the {right}`,
          actors: coinsAt(dx),
          inputs: [hold(35)],
          goals: [at(20, distance('right'), near(dx, 0.01)), standsStill({ from: 21 })],
        };
      }, 5),
    },
  ],
} satisfies ExerciseDefinition;
