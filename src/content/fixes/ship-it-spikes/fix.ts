import {
  always,
  atLeast,
  atMost,
  distance,
  type FixDefinition,
  hold,
  reaches,
} from '../../../grading/vocabulary.ts';

const SPIKES = 72;
/** There is no flag, because spikes do nothing after a win. */
const actors = [{ animation: 'spikes', role: 'hazard', x: SPIKES, y: 80 }];
const SIDES = [
  { way: 'right', sign: -1 },
  { way: 'left', sign: 1 },
] as const;

export default {
  goal: 'Let the small jump pass the spikes. They must still hurt a fox that walks into them or lands on them.',
  cases: SIDES.flatMap(({ way, sign }) => [
    {
      expected: `A small jump to the ${way} should pass over the spikes.`,
      player: { x: SPIKES + sign * 44 },
      actors,
      inputs: [hold(1), hold(10, way), hold(1, way, 'jump'), hold(40, way)],
      goals: [reaches(distance(way), atLeast(70))],
    },
    {
      expected: `The spikes should send back a fox that walks ${way} into them.`,
      player: { x: SPIKES + sign * 44 },
      actors,
      inputs: [hold(1), hold(50, way)],
      goals: [reaches(distance(way), atLeast(20)), always(distance(way), atMost(44))],
    },
    {
      expected: 'The spikes should send back a fox that lands near their edge.',
      player: { x: SPIKES + sign * 9, y: 40, grounded: false },
      actors,
      inputs: [hold(40)],
      goals: [reaches(distance('down'), atLeast(20)), always(distance('down'), atMost(39.9))],
    },
  ]),
} satisfies FixDefinition;
