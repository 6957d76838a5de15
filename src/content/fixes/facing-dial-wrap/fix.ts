import type { FixDefinition } from '../../../grading/vocabulary.ts';

import { aroundTheDial } from '../facing-dial/pointing.ts';

export default {
  goal: 'Make angles below 0° and above 360° give the nearest facing too.',
  after: 'facing-dial',
  cases: [-1, 0, 1].map(aroundTheDial),
} satisfies FixDefinition;
