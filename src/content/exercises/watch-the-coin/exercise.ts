import type { InputSpan } from '../../../documents/inputs.ts';
import { stepX, stepY } from '../../../engine/api/maths.ts';
import {
  always,
  animation,
  at,
  between,
  type ExerciseDefinition,
  facing,
  fourWays,
  is,
  lasts,
  near,
  passesThrough,
  picture,
} from '../../../grading/vocabulary.ts';

const rows = Array(11).fill('.'.repeat(11));
const player = { x: 88, y: 92 };
const ATTACK_TICKS = 24;
const SLACK = 2;

/** Holds the coin at an angle and a distance from the fox. */
const coin = (ticks: number, angle: number, away: number): InputSpan => ({
  ticks,
  pointer: [player.x + stepX(away, angle), player.y + stepY(away, angle)],
});

export default {
  title: 'Animate a guard',
  lesson: 'clips-and-timing',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 20,
  longestStep: 1,
  hints: [
    'Start with the idle loop. On each tick, round `fox.localFrame` down to get the frame. Then add the frame rate ÷ 60, and loop at the end.',
    'Next, turn `direction` into `fox.facing`. Wrap it first, because it can be negative. The frame is facing × length + local frame.',
    "Use `play` to choose `'attack'` or `'idle'`. The length and the frame rate depend on which strip is playing.",
    'Set `fox.animationEnded` when the local frame reaches the length. Choose a new facing and strip only if the fox is not attacking, or if its attack has ended.',
  ],
  wrong: {
    'one-rate': { misconception: 'play every strip at the same frame rate', check: 'idle' },
    'no-wrap': { misconception: 'expect `%` to remove a minus sign', check: 'watches' },
    'no-restart': {
      misconception: 'switch strips without restarting the local frame',
      check: 'attacks',
    },
    interrupted: { misconception: 'let another animation interrupt a one-shot', check: 'finishes' },
    'always-turns': { misconception: 'choose the facing on every tick', check: 'finishes' },
  },
  checks: [
    {
      id: 'idle',
      title: 'Plays idle in a loop while the coin is far away',
      question: 'At 4 fps, how much of a frame is one tick? What comes after the fourth frame?',
      cases: fourWays((pick) => ({
        name: 'Looking {right} at a coin that is far away',
        rows,
        player,
        inputs: [coin(98, 0, pick(42, 70))],
        goals: [
          always(animation, is('idle')),
          passesThrough(picture, [0, 1, 2, 3, 0, 1, 2]),
          lasts(picture, is(3), near(15, SLACK)),
        ],
      })),
    },
    {
      id: 'watches',
      title: 'Turns to watch the coin',
      question: 'Which facing does your code give for this direction? Is it 0, 1, 2 or 3?',
      cases: fourWays((pick) => {
        const ways = ['up', 'left', 'down', 'right'];
        const sides = [-1, 1];
        return {
          name: 'Looking {up}, and then all the way around',
          rows,
          player,
          inputs: ways.flatMap((_, turn) =>
            sides.map((side) => coin(6, 90 * (turn + 1) + side * pick(10, 28), 60)),
          ),
          goals: ways.map((way, turn) =>
            always(facing, is(way), { from: 12 * turn + 1 + SLACK, to: 12 * turn + 12 }),
          ),
        };
      }, 2),
    },
    {
      id: 'attacks',
      title: 'Attacks from the first frame while the coin is near',
      question:
        'What is the local frame when the attack starts? How many frames does each facing have now?',
      cases: fourWays((pick) => {
        const wait = pick(20, 40);
        const again = wait + ATTACK_TICKS;
        return {
          name: 'Looking {right} at a coin that comes near and stays',
          rows,
          player,
          inputs: [coin(wait, 0, 41), coin(ATTACK_TICKS + 16, 0, pick(30, 39))],
          goals: [
            always(animation, is('idle'), { to: wait }),
            always(animation, is('attack'), { from: wait + 1 + SLACK, to: again - SLACK }),
            passesThrough(picture, [0, 1, 2, 3, 4, 5], { from: wait + 1 + SLACK, to: again - 1 }),
            always(facing, is('right'), { from: 1 + SLACK }),
            always(animation, is('attack'), { from: again + 2 + 2 * SLACK }),
            {
              ...at(again + 11, picture, between(1, 3)),
              expected:
                'The coin is still near, so the attack should play again from its first frame.',
            },
          ],
        };
      }, 3),
    },
    {
      id: 'finishes',
      title: 'Finishes its attack, and then turns',
      question:
        'Which lines should not run during an attack? How does your code know that the attack has ended?',
      cases: fourWays((pick) => {
        const wait = pick(5, 12);
        const end = wait + ATTACK_TICKS;
        return {
          name: 'Attacking {right}, while the coin moves {up} and away',
          rows,
          player,
          inputs: [coin(wait, 0, 60), coin(6, 0, 30), coin(6, 90, 30), coin(36, 90, 60)],
          goals: [
            passesThrough(animation, ['idle', 'attack', 'idle']),
            lasts(animation, is('attack'), near(ATTACK_TICKS, SLACK)),
            always(facing, is('right'), { from: 1 + SLACK, to: end - SLACK }),
            always(facing, is('up'), { from: end + 2 + SLACK }),
            passesThrough(picture, [0, 1], { from: end + 2 + SLACK }),
          ],
        };
      }, 4),
    },
  ],
} satisfies ExerciseDefinition;
