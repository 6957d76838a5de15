import {
  always,
  between,
  type ExerciseDefinition,
  fourWays,
  gap,
  hold,
  near,
  neverInWall,
  reaches,
  speed,
} from '../../../grading/vocabulary.ts';

const mask = { left: 0, top: 0, width: 1, height: 1 };
const rows = [
  '##########',
  '#........#',
  '#........#',
  '#........#',
  '#........#',
  '#........#',
  '#........#',
  '#........#',
  '#........#',
  '##########',
];
/** The last free pixel before the right wall, and before the bottom one. */
const EDGE = 143;
const touchesWall = [neverInWall(), reaches(gap('right'), between(0, 1))];

export default {
  title: 'Bounce off the walls',
  lesson: 'point-collision',
  kind: 'write',
  difficulty: 'gentle',
  minutes: 8,
  longestStep: 8,
  hints: [
    'A wall on the left or right changes only `vx`. A wall above or below changes only `vy`.',
    'By the time `bounce` runs, `collide` has set that speed to 0. The old one is in `before`.',
    'If `hit.left` or `hit.right` is true, set `body.vx` to `-before.vx`. Write a separate `if` for `vy`.',
  ],
  wrong: {
    'zeroed-speed': {
      misconception: 'reverse the speed after it has been set to 0',
      check: 'head-on',
    },
    'both-axes': { misconception: 'reverse both speeds at any wall', check: 'glancing' },
    'else-if': { misconception: 'allow for only one hit in a tick', check: 'corner' },
  },
  checks: [
    {
      id: 'head-on',
      title: 'Comes back from a wall at the same speed',
      question: 'What is `body.vx` just after `collide` has found a wall?',
      cases: fourWays((pick) => {
        const vx = pick(1.5, 4, 0.25);
        return {
          name: `Gliding {right} at ${vx} px a tick`,
          rows,
          player: { x: EDGE - 20.5 * vx, y: 80, vx, vy: 0, mask },
          inputs: [hold(44)],
          goals: [...touchesWall, always(speed('left'), near(vx, 0.01), { from: 24 })],
        };
      }),
    },
    {
      id: 'glancing',
      title: 'Keeps its speed along the wall',
      question:
        'When you hit one wall at an angle, which of your two speeds should change direction?',
      cases: fourWays((pick) => {
        const [vx, vy] = [pick(1.5, 4, 0.25), pick(0.5, 2, 0.25)];
        return {
          name: 'Gliding {right} at a slant',
          rows,
          player: { x: EDGE - 20.5 * vx, y: 40, vx, vy, mask },
          inputs: [hold(44)],
          goals: [
            ...touchesWall,
            always(speed('down'), near(vy, 0.01)),
            always(speed('left'), near(vx, 0.01), { from: 24 }),
          ],
        };
      }, 2),
    },
    {
      id: 'corner',
      title: 'Comes straight back out of a corner',
      question: 'How many sides can hit on one tick?',
      cases: fourWays((pick) => {
        const [vx, vy] = [pick(1.5, 4, 0.25), pick(1.5, 4, 0.25)];
        return {
          name: 'Moving into a corner',
          rows,
          player: { x: EDGE - 20.5 * vx, y: EDGE - 20.5 * vy, vx, vy, mask },
          inputs: [hold(44)],
          goals: [
            ...touchesWall,
            always(speed('left'), near(vx, 0.01), { from: 24 }),
            always(speed('up'), near(vy, 0.01), { from: 24 }),
          ],
        };
      }, 3),
    },
  ],
} satisfies ExerciseDefinition;
