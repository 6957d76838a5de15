import { always, type FixDefinition, field, hold, near } from '../../../grading/vocabulary.ts';

const constants = { WALK_SPEED: 0.4 };
const WALLS = [
  ['right', 'x', 47],
  ['down', 'y', 63],
  ['left', 'x', 16],
] as const;

export default {
  goal: 'Make the fox stand still against every wall, with no gap.',
  cases: [
    ...WALLS.map(([way, axis, edge]) => ({
      expected: `Going ${way}, the fox should stop where \`${axis}\` is ${edge}, and stay there.`,
      player: { x: 32, y: 46 },
      constants,
      inputs: [hold(60, way)],
      goals: [always(field(axis), near(edge, 0.01), { from: 50 })],
    })),
    {
      expected:
        'The fox should also stand still when only its top right pixel meets a wall. Check all four pixels.',
      level: { rows: ['....', '...#', '....'] },
      player: { x: 32, y: 31.5 },
      constants,
      inputs: [hold(60, 'right')],
      goals: [always(field('x'), near(47, 0.01), { from: 50 })],
    },
  ],
} satisfies FixDefinition;
