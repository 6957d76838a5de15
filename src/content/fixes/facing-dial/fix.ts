import type { FixDefinition } from '../../../grading/vocabulary.ts';

import { aroundTheDial } from './pointing.ts';

export default {
  goal: 'Make every angle from 0° to 360° give the nearest facing: 0, 1, 2 or 3.',
  cases: [aroundTheDial(0)],
} satisfies FixDefinition;
