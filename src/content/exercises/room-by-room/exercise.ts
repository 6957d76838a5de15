import {
  always,
  at,
  atMost,
  bothWays,
  cameraDistance,
  cameraSpeed,
  type ExerciseDefinition,
  flatGround,
  hold,
  near,
  onScreen,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const ROOM = 320;
const still = (from: number, to: number) => ({
  ...always(cameraSpeed(), atMost(0), { from, to }),
  expected: "While the fox is inside one room, the camera's speed should be 0.",
});

/** Crosses a border on tick 51. Only the first of the two cases has a level that starts at 0. */
const crossing = (way: 'right' | 'left', join: number, seed: number) =>
  bothWays((pick) => {
    const speed = pick(3.5, 5, 0.5);
    const sign = way === 'right' ? 1 : -1;
    const behind = 49.5 * speed - ROOM / 2;
    return {
      name: `Running {${way}} into the next room at ${speed} px a tick`,
      rows: flatGround(80),
      player: {
        x: join * ROOM - sign * 50.5 * speed,
        y: 144,
        vx: sign * speed,
        grounded: true,
        mask,
      },
      constants: { TOP_SPEED: speed },
      inputs: [hold(70, way)],
      goals: [
        // The fox starts in the back half of its room.
        {
          ...at(1, onScreen(way === 'right' ? 'left' : 'right'), near(behind, 1)),
          expected: `With exactly its own room on the screen, the fox's distance behind the middle should be about ${Math.round(behind)} px.`,
        },
        still(2, 50),
        at(53, cameraDistance(way, 1), near(ROOM, 0)),
        still(54, 70),
      ],
    };
  }, seed);

export default {
  title: 'Room by room',
  lesson: 'camera',
  kind: 'fix',
  difficulty: 'gentle',
  minutes: 8,
  longestStep: 17,
  hints: [
    'A room is like a very wide tile. How did you turn a pixel into a column?',
    'At x = 200 the fox is in room 0, but `Math.round(200 / 320)` is 1.',
    'Use `Math.floor`. Subtract `level.left` before you divide, and add it again after you multiply.',
  ],
  wrong: {
    'nearest-room': { misconception: 'round to the nearest room, and not down', check: 'onward' },
    'starts-at-zero': { misconception: 'assume that a level starts at 0', check: 'anywhere' },
    'never-adds-back': {
      misconception: "subtract the level's left edge and never add it again",
      check: 'anywhere',
    },
  },
  checks: [
    {
      id: 'onward',
      title: 'Shows the next room at the border',
      question: 'Which room does the code choose when the fox is just over halfway across room 0?',
      cases: [crossing('right', 1, 1)[0], crossing('right', 3, 2)[0]],
    },
    {
      id: 'back',
      title: 'Goes back when the fox returns',
      question: 'Which room is the fox in when it is one pixel left of a border?',
      cases: [crossing('left', 1, 3)[0], crossing('left', 2, 4)[0]],
    },
    {
      id: 'anywhere',
      title: 'Works in a level that does not start at 0',
      question: 'If `level.left` is −112, where do the first two rooms start?',
      cases: [crossing('right', 1, 5)[1], crossing('left', 2, 6)[1]],
    },
  ],
} satisfies ExerciseDefinition;
