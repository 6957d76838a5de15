import { stepX, stepY } from '../../../engine/api/maths.ts';
import { at, type FixDefinition, field, is } from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make every angle from 0° to 360° give the nearest facing: 0, 1, 2 or 3.',
  cases: [350, 320, 310, 230, 220, 140, 130, 50, 40].map((angle) => {
    const nearest = Math.round(angle / 90) % 4;
    return {
      expected: `At ${angle}°, the facing should be ${nearest}.`,
      constants: { DIRECTIONS: 4, EXTRA_TURNS: 0 },
      inputs: [{ ticks: 1, pointer: [160 + stepX(50, angle), 103 + stepY(50, angle)] }],
      goals: [at(1, field('facing'), is(nearest))],
    };
  }),
} satisfies FixDefinition;
