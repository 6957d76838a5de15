import {
  at,
  atLeast,
  type FixDefinition,
  hold,
  is,
  speed,
  watched,
} from '../../../grading/vocabulary.ts';

const thrown = watched('coins thrown');

export default {
  goal: 'Make each press of attack throw exactly one coin, however long it lasts.',
  cases: [
    {
      expected: 'A short press should throw one coin, and nothing should be thrown before it.',
      inputs: [hold(5), hold(6, 'attack'), hold(4)],
      goals: [at(5, thrown, is(0)), at(15, thrown, is(1))],
    },
    {
      expected: 'A long press and two short ones should throw three coins, while the fox walks.',
      inputs: [
        hold(70, 'attack'),
        hold(8),
        hold(3, 'attack'),
        hold(8),
        hold(5, 'attack', 'right'),
        hold(4, 'right'),
      ],
      goals: [at(98, thrown, is(3)), at(98, speed('right'), atLeast(0.1))],
    },
  ],
} satisfies FixDefinition;
