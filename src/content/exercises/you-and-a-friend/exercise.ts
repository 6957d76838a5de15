import {
  always,
  at,
  bothWays,
  type ExerciseDefinition,
  flatGround,
  hold,
  layerDistance,
  near,
  neverShowsOutside,
  onScreen,
  seamless,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const COLUMNS = 80;
/** The middle of the screen when the camera is at the far end of the level. */
const LAST_MIDDLE = COLUMNS * 16 - 160;

/** The player runs right for some ticks. The friend starts `ahead` of it, and keeps its own speed. */
function scene(x: number, speed: number, friend: { ahead: number; vx: number }, ticks: number) {
  return {
    rows: flatGround(COLUMNS),
    player: { x, y: 144, vx: speed, grounded: true, mask },
    actors: [{ animation: 'run', alpha: 0.7, x: x + friend.ahead, y: 144, vx: friend.vx, mask }],
    constants: { TOP_SPEED: speed },
    inputs: [hold(ticks, 'right')],
  };
}

export default {
  title: 'You and a friend',
  lesson: 'parallax',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 20,
  longestStep: 17,
  hints: [
    'Write one rule at a time, in the order of the list, and press Check after each. Start with the aim: the x that should be in the middle of the screen.',
    'Add the two positions and divide by 2. Then use `clamp` twice: to keep the aim near `player.x`, and to keep `camera.left` in the level.',
    'The mountains have slid `camera.left * 0.5` px. Wrap that to get `shift`. Draw one copy at `-shift`, and another `LAYER_WIDTH` px further right.',
  ],
  wrong: {
    'half-the-distance': {
      misconception: 'use half of the distance between two actors as a position',
      check: 'halfway',
    },
    'loses-the-player': { misconception: 'let the player leave the screen', check: 'player' },
    'right-edge': {
      misconception: 'forget the width of the screen in the bounds',
      check: 'bounds',
    },
    'slides-with-player': {
      misconception: 'slide a layer with the player, and not with the camera',
      check: 'mountains',
    },
    'negative-remainder': {
      misconception: 'expect that a remainder is never negative',
      check: 'mountains',
    },
  },
  checks: [
    {
      id: 'halfway',
      title: 'Aims halfway between the foxes',
      question: 'Which x is halfway between 500 and 600? What is `camera.left` then?',
      cases: bothWays((pick) => {
        const [speed, friend] = [pick(3, 4), { ahead: pick(60, 100, 10), vx: pick(0.5, 1, 0.5) }];
        return {
          name: 'Running {right} past the friend',
          ...scene(pick(500, 600), speed, friend, 60),
          goals: [1, 20, 40, 60].map((tick) => ({
            ...at(tick, onScreen('left'), near((friend.ahead + (friend.vx - speed) * tick) / 2, 2)),
            expected: 'The two foxes should be the same distance from the middle of the screen.',
          })),
        };
      }),
    },
    {
      id: 'player',
      title: 'Keeps the player on the screen',
      question: 'What are the smallest and the largest aim that `player.x` allows?',
      cases: bothWays(
        (pick) => ({
          name: 'Running {right}, away from the friend',
          ...scene(pick(500, 600), pick(3, 5), { ahead: -160, vx: -1 }, 70),
          goals: [
            {
              ...always(onScreen('right'), near(120, 2), { from: 22 }),
              expected:
                'When the foxes are far apart, the player should be 120 px from the middle of the screen.',
            },
          ],
        }),
        2,
      ),
    },
    {
      id: 'bounds',
      title: 'Stops at both ends of the level',
      question: 'The level may not start at 0. What is the largest `camera.left` that fits in it?',
      cases: bothWays((pick) => {
        const speed = pick(3, 4, 0.5);
        const start = LAST_MIDDLE + 140 - 80 * speed;
        return {
          name: 'Running {right} to the end of the level',
          ...scene(start, speed, { ahead: -40, vx: speed }, 80),
          goals: [
            neverShowsOutside(),
            {
              ...at(80, onScreen('right'), near(140, 2)),
              expected: 'The edge of the screen should reach the end of the level, and stop there.',
            },
          ],
        };
      }, 3),
    },
    {
      id: 'mountains',
      title: 'Slides the mountains, with no gap',
      question: 'Does your layer follow the camera? Does it work when `camera.left` is negative?',
      cases: bothWays((pick) => {
        const speed = pick(4, 6);
        return {
          name: 'Both foxes run {right}, at different speeds',
          ...scene(pick(300, 400), speed, { ahead: 100, vx: speed - 2 }, 101),
          goals: [
            seamless('near'),
            ...[51, 101].map((tick) =>
              at(tick, layerDistance('near', 'left'), near(((speed - 1) * (tick - 1)) / 2, 2)),
            ),
          ],
        };
      }, 4),
    },
  ],
} satisfies ExerciseDefinition;
