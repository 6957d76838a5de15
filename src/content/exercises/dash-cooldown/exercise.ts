import {
  always,
  at,
  atLeast,
  distance,
  type ExerciseDefinition,
  fourWays,
  hold,
  is,
  state,
} from '../../../grading/vocabulary.ts';

const rows = Array(11).fill('...........');
const player = { x: 16, y: 88 };

/** A dash, one press 27 ticks after its end, and another 33 ticks after. */
function twoPresses(friction: number, ticks: number) {
  const end = 1 + ticks;
  return {
    name: `Dashing {right} for ${ticks} ticks, then pressing twice`,
    rows,
    player,
    constants: { DASH_FRICTION: friction },
    inputs: [hold(1, 'dash'), hold(ticks + 26), hold(1, 'dash'), hold(5), hold(3, 'dash')],
    goals: [
      {
        ...always(state, is('move'), { from: end + 1, to: end + 32 }),
        expected: `The dash ends on tick ${end}, so the press on tick ${end + 27} should leave the state as \`move\`.`,
      },
      {
        ...at(end + 35, state, is('dash')),
        expected: `The dash ends on tick ${end}, so the press on tick ${end + 33} should start another.`,
      },
    ],
  };
}

export default {
  title: 'A rest that is too short',
  lesson: 'timers-and-afterimages',
  kind: 'fix',
  difficulty: 'gentle',
  minutes: 6,
  longestStep: 8,
  hints: [
    'Watch the graph of `rest`. How much of it is left when the state goes back to `move`?',
    'A timer counts down in every state. Which function runs when the dash ends?',
    'Move the `startTimer` line from `enter` to `exit`.',
  ],
  wrong: {
    'longer-timer': { misconception: 'add the length of one dash to the timer', check: 'any-dash' },
    frozen: { misconception: 'stop the whole state while a timer runs', check: 'walks' },
    'press-restarts': { misconception: 'start the timer again on every press', check: 'rests' },
  },
  checks: [
    {
      id: 'rests',
      title: 'Rests for 30 ticks after the dash',
      question: 'On which tick does the timer start? Does anything start it again?',
      cases: fourWays(() => twoPresses(0.3, 21)),
    },
    {
      id: 'any-dash',
      title: 'Rests for the same time after any dash',
      question: 'Does your timer depend on how many ticks the dash takes?',
      cases: fourWays((pick) => {
        const friction = pick(0.25, 1, 0.25);
        return twoPresses(friction, 6 / friction);
      }, 2),
    },
    {
      id: 'walks',
      title: 'Dashes at once, and walks while it rests',
      question: 'Which lines of `move` should wait for the timer?',
      alreadyPasses: true,
      cases: fourWays(
        () => ({
          name: 'A dash, then walking {right}',
          rows,
          player,
          inputs: [hold(1, 'dash'), hold(23), hold(12, 'right')],
          goals: [at(3, state, is('dash')), at(36, distance('right', 24), atLeast(15))],
        }),
        3,
      ),
    },
  ],
} satisfies ExerciseDefinition;
