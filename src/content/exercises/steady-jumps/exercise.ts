import {
  always,
  atLeast,
  atMost,
  bothWays,
  cameraSpeed,
  distance,
  type ExerciseDefinition,
  hold,
  near,
  onScreen,
  reaches,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
/** The edge between the two floors. */
const EDGE = 320;

/** A floor at y = 128, and from the edge onward one that is some tiles lower. */
const floors = (drop: number): string[] =>
  Array.from({ length: 22 }, (_, row) =>
    [8, 8 + drop].map((top) => (row >= top ? '#' : '.').repeat(20)).join(''),
  );
const standing = (x: number) => ({ x, y: 128, grounded: true, mask });

const waits = (to: number) => ({
  ...always(cameraSpeed('up'), near(0, 0), { to }),
  expected:
    "While the fox is in the air and above the red line, the camera's upward speed should be 0.",
});
const glides = (from: number) => ({
  ...always(cameraSpeed('up'), near(0, 2), { from }),
  expected: "After a landing, the camera's upward speed should be −2 to 2 px a tick.",
});
const settles = (from: number) => ({
  ...always(onScreen('down'), near(32, 1), { from }),
  expected:
    'By 30 ticks after a landing, the feet should be 31 to 33 px below the middle of the screen.',
});

export default {
  title: 'Steady jumps',
  lesson: 'camera',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 15,
  longestStep: 17,
  hints: [
    'Start with the slow move on the ground. `approach` moves a number toward a target by a step. When should it run?',
    'With the feet on the red line, `camera.top` is `centred - LOWEST`. If the fox is below that line, is `camera.top` too large or too small?',
    'If the player is grounded, approach `centred - REST`. Then, on every tick, use `Math.max` to keep the top at `centred - LOWEST` or more.',
  ],
  wrong: {
    'always-glides': { misconception: 'follow the player in the air too', check: 'jump' },
    snaps: { misconception: 'move the camera all at once on landing', check: 'climb' },
    'loses-the-fox': { misconception: 'wait for a landing that is off the screen', check: 'fall' },
  },
  checks: [
    {
      id: 'jump',
      title: 'Stays still during a jump on flat ground',
      question: 'What tells you that the fox has not landed yet?',
      cases: bothWays((pick) => ({
        name: 'Jumping {right} on flat ground',
        rows: floors(0),
        player: standing(pick(180, 260)),
        constants: { JUMP_SPEED: pick(3.5, 5, 0.25) },
        inputs: [hold(55, 'right', 'jump')],
        goals: [reaches(distance('up'), atLeast(20)), waits(55)],
      })),
    },
    {
      id: 'climb',
      title: 'Moves up slowly after landing on a higher floor',
      question: 'How far may the camera move on each tick, and toward what?',
      cases: bothWays((pick) => {
        const tiles = pick(1, 2);
        const landing = tiles === 1 ? 34 : 27;
        return {
          name: `Jumping {right} onto a step ${tiles * 16} px high`,
          rows: floors(-tiles),
          player: standing(EDGE - 6),
          inputs: [hold(30, 'right', 'jump'), hold(45)],
          goals: [
            reaches(distance('up'), atLeast(tiles * 16)),
            waits(landing - 2),
            glides(landing - 1),
            settles(landing + 31),
          ],
        };
      }, 2),
    },
    {
      id: 'fall',
      title: 'Follows a long fall',
      question: 'What is the smallest `camera.top` that keeps the feet above the red line?',
      cases: bothWays((pick) => {
        const drop = pick(6, 11) * 16;
        const landing = Math.ceil(Math.sqrt((2 * drop) / 0.21875));
        return {
          name: `Running {right} off a drop of ${drop} px`,
          rows: floors(drop / 16),
          player: { ...standing(EDGE + 4), vx: 3 },
          inputs: [hold(10, 'right'), hold(70)],
          goals: [
            reaches(distance('down'), atLeast(drop - 1)),
            waits(15),
            {
              ...always(onScreen('down'), atMost(65)),
              expected:
                'The feet should never be more than 65 px below the middle of the screen, even on the tick that they land.',
            },
            glides(landing + 3),
            settles(landing + 32),
          ],
        };
      }, 3),
    },
  ],
} satisfies ExerciseDefinition;
