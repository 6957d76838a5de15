import {
  always,
  atMost,
  between,
  bothWays,
  distance,
  type ExerciseDefinition,
  hold,
  near,
  speed,
} from '../../../grading/vocabulary.ts';

/** The floor ends here, in px. */
const EDGE = 208;

/** A floor with a hole some tiles wide, and a player whose front is `room` px from it. */
function scene(hole: number, width: number, room: number) {
  const floor = `${'#'.repeat(13)}${'.'.repeat(hole)}`.padEnd(20, '#');
  const mask = { left: -width / 2, top: -22, width, height: 22 };
  return {
    rows: [...Array<string>(9).fill('.'.repeat(20)), floor, floor, floor],
    player: { x: EDGE - room - width / 2, y: 144, mask },
  };
}

function stopsAfter(room: number, ticks: { from: number; to?: number }) {
  const start = `Its front starts ${room} px from the edge, so the player should`;
  return [
    { ...always(distance('right'), atMost(room)), expected: `${start} go no further than that.` },
    {
      ...always(distance('right'), between(room - 1, room), ticks),
      expected: `${start} have gone ${room - 1} to ${room} px by tick ${ticks.from}, and stay there.`,
    },
  ];
}

export default {
  title: 'Stop at the edge',
  lesson: 'box-collision',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 15,
  longestStep: 64,
  hints: [
    'The front of the mask is at `body.x + left + width` going right, and at `body.x + left` going left.',
    'A hole is like a wall, except that you are looking in the row below, for a cell that is **not** solid. Asking only where the step ends will skip it.',
    'Look at each column in turn, from the one under the mask to the one where the front would land. At the first hole, set `body.vx` to its near side minus the front.',
  ],
  wrong: {
    'stops-early': { misconception: 'refuse the whole step, and leave a gap', check: 'edge' },
    'origin-only': {
      misconception: 'test the origin, and not the front of the mask',
      check: 'edge',
    },
    'both-ends': { misconception: 'count a hole that the mask only touches', check: 'away' },
    'landing-only': { misconception: 'ask only where the step ends', check: 'fast' },
  },
  checks: [
    {
      id: 'edge',
      title: 'Walks all the way to the edge',
      question: 'When a whole step is too long, how much of it is safe?',
      cases: [12, 28].flatMap((width) =>
        bothWays((pick) => {
          const WALK_SPEED = pick(3, 5, 0.5);
          const room = 20.5 * WALK_SPEED;
          return {
            name: `Walking {right} at ${WALK_SPEED} px a tick, ${width} px wide`,
            ...scene(3, width, room),
            constants: { WALK_SPEED },
            inputs: [hold(36, 'right')],
            goals: [
              always(speed('right'), near(WALK_SPEED, 0.01), { to: 19 }),
              ...stopsAfter(room, { from: 24 }),
            ],
          };
        }, width),
      ),
    },
    {
      id: 'away',
      title: 'Can walk away again',
      question: 'Does a hole behind you matter?',
      cases: bothWays((pick) => {
        const WALK_SPEED = pick(1.5, 3, 0.25);
        const room = 10.5 * WALK_SPEED;
        return {
          name: 'Walking {right} to the edge, waiting, then going {left}',
          ...scene(3, pick(10, 20, 2), room),
          constants: { WALK_SPEED },
          inputs: [hold(20, 'right'), hold(10), hold(20, 'left')],
          goals: [
            ...stopsAfter(room, { from: 14, to: 30 }),
            always(speed('left'), near(WALK_SPEED, 0.01), { from: 31 }),
          ],
        };
      }, 2),
    },
    {
      id: 'fast',
      title: 'Never skips a narrow hole',
      question: 'Which columns lie between the start of a long step and its end?',
      cases: [40, 60].flatMap((WALK_SPEED) =>
        bothWays((pick) => {
          const room = 2 * WALK_SPEED + pick(3, 12, 0.5);
          return {
            name: `Running {right} at ${WALK_SPEED} px a tick`,
            ...scene(1, pick(10, 20, 2), room),
            constants: { WALK_SPEED },
            inputs: [hold(20), hold(4, 'right'), hold(20)],
            goals: stopsAfter(room, { from: 24 }),
          };
        }, WALK_SPEED),
      ),
    },
  ],
} satisfies ExerciseDefinition;
