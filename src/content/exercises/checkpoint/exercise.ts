import {
  always,
  atLeast,
  bothWays,
  distance,
  type ExerciseDefinition,
  flatGround,
  hold,
  near,
  reaches,
} from '../../../grading/vocabulary.ts';

const START = 32;
const SPIKES = 232;
const rows = flatGround(20);
const player = {
  x: START,
  y: 144,
  grounded: true,
  mask: { left: -6, top: -22, width: 12, height: 22 },
};

function thing(animation: string, role: string, x: number, height: number) {
  return { animation, role, x, y: 144, mask: { left: -6, top: -height, width: 12, height } };
}
const flag = (x: number) => thing('flag', 'checkpoint', x, 32);
const spikes = thing('spikes', 'hazard', SPIKES, 8);

/** Each lets go in time to slide on to the spikes, so the fox stays where it is sent. */
const walk = [hold(96, 'right'), hold(34)];
const leap = [hold(20, 'right'), hold(30, 'right', 'jump'), hold(46, 'right'), hold(34)];

function sentTo(x: number, place: string) {
  return [
    {
      ...reaches(distance('right'), atLeast(SPIKES - START - 16)),
      expected: 'The fox should run as far as the spikes.',
    },
    {
      ...always(distance('right'), near(x - START, 1), { from: 110 }),
      expected: `The spikes should send the fox to ${place}, ${x - START} px from where it began.`,
    },
  ];
}

export default {
  title: 'A checkpoint',
  lesson: 'ship-it',
  kind: 'write',
  difficulty: 'gentle',
  minutes: 8,
  // Being sent back is one long step.
  longestStep: 320,
  hints: [
    'Loop over `world.actors`, as `playRules` does, and ask two questions about each thing.',
    "A thing counts if `thing.role === 'checkpoint'` and `touches(player, thing)` are both true.",
    'Then set `player.home` to `{ x: thing.x, y: thing.y }`.',
  ],
  wrong: {
    'where-the-fox-was': {
      misconception: "save the fox's position, and not the flag's",
      check: 'saves',
    },
    'first-only': { misconception: 'expect a level to have only one checkpoint', check: 'latest' },
    'any-thing': { misconception: "not ask whether a thing's role is a checkpoint", check: 'only' },
    'past-it': { misconception: 'count a flag that was passed but not touched', check: 'only' },
  },
  checks: [
    {
      id: 'saves',
      title: 'Returns to the flag',
      question: 'When the masks first overlap, is the fox in the same place as the flag?',
      overlays: ['mask'],
      cases: bothWays((pick) => {
        const x = pick(80, 176, 8);
        return {
          name: 'Running {right} past a flag',
          rows,
          player,
          actors: [spikes, flag(x)],
          inputs: walk,
          goals: sentTo(x, 'the flag'),
        };
      }),
    },
    {
      id: 'latest',
      title: 'Uses the last flag that it touched',
      question: 'Does your code look at every thing in the list?',
      cases: [
        [flag(88), flag(168)],
        [flag(168), flag(88)],
      ].flatMap((flags, order) =>
        bothWays(() => ({
          name: `Running {right} past two flags, the ${order ? 'far' : 'near'} one listed first`,
          rows,
          player,
          actors: [...flags, spikes],
          inputs: walk,
          goals: sentTo(168, 'the second flag'),
        })),
      ),
    },
    {
      id: 'only',
      title: 'Counts only a flag that it touched',
      question: 'Does your code check both the role and the masks?',
      alreadyPasses: true,
      overlays: ['mask'],
      cases: [
        ...bothWays(() => ({
          name: 'Running {right} through a coin',
          rows,
          player,
          actors: [thing('coin', 'pickup', 120, 14), spikes],
          inputs: walk,
          goals: sentTo(START, 'the start'),
        })),
        ...bothWays(() => ({
          name: 'Jumping {right} over a flag',
          rows,
          player,
          actors: [flag(108), spikes],
          inputs: leap,
          goals: sentTo(START, 'the start'),
        })),
      ],
    },
  ],
} satisfies ExerciseDefinition;
