import type { Curve } from '../../../engine/api/level.ts';
import {
  always,
  at,
  atLeast,
  bothWays,
  distance,
  type ExerciseDefinition,
  field,
  hold,
  is,
  passesThrough,
  reaches,
} from '../../../grading/vocabulary.ts';

const mask = { left: -9, top: -19, width: 18, height: 38 };

/** Flat ground at y = 192, with a loop standing on each of these columns. */
function track(columns: number, ...loops: number[]) {
  const rows = [...Array(12).fill('.'.repeat(columns)), ...Array(2).fill('#'.repeat(columns))];
  const curves = loops.map((column): Curve => ({ shape: 'loop', at: [column, 12], radius: 5 }));
  return { rows, curves };
}

const loops = field('loops');
const rolling = (groundSpeed: number) => ({ x: 48, y: 178, rolling: true, groundSpeed, mask });

export default {
  title: 'Count the complete loops',
  lesson: 'loops-and-rolling',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 15,
  longestStep: 30,
  hints: [
    'One tick cannot tell you that a loop is finished. What has to have happened earlier?',
    'Set a field such as `player.beenOver` on the ceiling. Score when the fox is back in `floor` mode with it set, and then clear it.',
    'A falling fox is in `floor` mode too. Clear your field whenever `player.grounded` is false, before you test it.',
  ],
  wrong: {
    'every-tick': { misconception: 'score on every tick after the loop', check: 'one-loop' },
    'any-wall': { misconception: 'count any return from a wall', check: 'rolls-back' },
    'counts-falls': {
      misconception: 'think that `floor` mode means on the ground',
      check: 'falls',
    },
  },
  checks: [
    {
      id: 'one-loop',
      title: 'Scores once for a complete loop',
      question: 'What stops the same loop from scoring again on the next tick?',
      cases: bothWays((pick) => ({
        name: 'Rolling {right} around a loop',
        ...track(40, 10),
        player: rolling(pick(9, 10, 0.5)),
        inputs: [hold(75)],
        goals: [always(loops, is(0), { to: 38 }), at(75, loops, is(1))],
      })),
    },
    {
      id: 'two-loops',
      title: 'Scores again for the next loop',
      question: 'After a point, is everything ready for another attempt?',
      cases: bothWays(() => ({
        name: 'Rolling {right} around two loops',
        ...track(50, 10, 25),
        player: rolling(12),
        inputs: [hold(110)],
        goals: [passesThrough(loops, [0, 1, 2])],
      })),
    },
    {
      id: 'rolls-back',
      title: 'Scores nothing for half a climb',
      question: 'Which mode does a whole loop pass through that half a climb does not?',
      alreadyPasses: true,
      cases: bothWays(() => ({
        name: 'Rolling {right} up the wall, and back',
        ...track(24, 10),
        player: rolling(5),
        inputs: [hold(95)],
        goals: [reaches(distance('up'), atLeast(32)), always(loops, is(0))],
      })),
    },
    {
      id: 'falls',
      title: 'Scores nothing after a fall',
      question: 'What is `player.mode` while the fox is falling?',
      alreadyPasses: true,
      cases: bothWays(() => ({
        name: 'Rolling {right}, and falling from the ceiling',
        ...track(30, 10),
        player: rolling(6.125),
        inputs: [hold(115)],
        goals: [reaches(field('mode'), is('ceiling')), always(loops, is(0))],
      })),
    },
  ],
} satisfies ExerciseDefinition;
