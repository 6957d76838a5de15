import {
  always,
  at,
  atLeast,
  bothWays,
  distance,
  type ExerciseDefinition,
  flatGround,
  gap,
  hold,
  near,
  reaches,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const rows = flatGround(30);
/** High enough that the drop lasts at least 13 ticks. */
const flying = (vx: number, vy: number) => ({
  rows,
  player: { x: 120, y: 32, vx, vy, grounded: false, mask },
});
const drops = (from: number, to: number) => always(speed('down'), near(8, 0.01), { from, to });

export default {
  title: 'Ground pound',
  lesson: 'game-feel',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 15,
  longestStep: 12,
  hints: [
    'It has the same parts as the air dash: a test that starts it, a counter, and a test that ends it.',
    'Keep two fields: whether the move has started, and how many ticks the fox must still wait. Start the move only if it has not started already.',
    'During the move, set `fox.vx` to 0. Set `fox.vy` to 0 until the counter reaches 0, and to 8 after that. Stop when `fox.grounded` is true.',
  ],
  wrong: {
    'keeps-sliding': { misconception: 'keep the old sideways speed', check: 'pound' },
    restarts: { misconception: 'let a second press start the move again', check: 'committed' },
    'never-ends': { misconception: 'forget to end the move on landing', check: 'again' },
  },
  checks: [
    {
      id: 'pound',
      title: 'Waits for 10 ticks, then drops at 8 px a tick',
      question: 'What are `fox.vx` and `fox.vy` in each half of the move?',
      cases: bothWays((pick) => ({
        ...flying(pick(1, 3, 0.5), pick(-3, 2)),
        name: 'Pressing down while flying {right}',
        inputs: [hold(1, 'down'), hold(32)],
        goals: [standsStill({ from: 2, to: 9 }), drops(13, 21), at(33, gap('down'), near(0, 0.01))],
      })),
    },
    {
      id: 'committed',
      title: 'Ignores the keys until it lands',
      question: 'What stops the move from starting while it is already going?',
      cases: bothWays(
        (pick) => ({
          ...flying(2, 0),
          name: 'Holding {left}, and pressing down again',
          inputs: [
            hold(1, 'down'),
            hold(pick(5, 7), 'left'),
            hold(1, 'down'),
            hold(8, 'left'),
            hold(8, 'down'),
          ],
          goals: [always(speed('right'), near(0, 0.01), { from: 2, to: 21 }), drops(13, 21)],
        }),
        2,
      ),
    },
    {
      id: 'again',
      title: 'Can run, jump and do the move again',
      question: 'What ends the move, and is everything ready for the next one?',
      cases: bothWays(
        () => ({
          ...flying(0, 0),
          name: 'A ground pound, a run {right}, and another ground pound',
          inputs: [
            hold(1, 'down'),
            hold(34),
            hold(15, 'right'),
            hold(15, 'jump'),
            hold(1, 'down'),
            hold(20),
          ],
          goals: [
            at(50, distance('right', 35), atLeast(20)),
            reaches(distance('up', 50), atLeast(40), { from: 51, by: 65 }),
            standsStill({ from: 67, to: 74 }),
            drops(78, 79),
          ],
        }),
        3,
      ),
    },
    {
      id: 'ground',
      title: 'Does nothing on the ground',
      question: 'Does your code ask where the fox is before it starts the move?',
      alreadyPasses: true,
      cases: bothWays(
        () => ({
          name: 'Pressing down while running {right}',
          rows,
          player: { x: 120, y: 144, vx: 3, grounded: true, mask },
          inputs: [hold(3, 'right'), hold(12, 'right', 'down')],
          goals: [always(speed('right'), near(3, 0.01))],
        }),
        4,
      ),
    },
  ],
} satisfies ExerciseDefinition;
