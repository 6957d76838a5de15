import {
  always,
  type ExerciseDefinition,
  fourWays,
  hold,
  near,
  speed,
} from '../../../grading/vocabulary.ts';

/** The layer covers all but two cells round the edge of the rows. */
function around(layer: string[]): string[] {
  const margin = '.'.repeat(layer[0].length + 4);
  return [margin, margin, ...layer.map((row) => `..${row}..`), margin, margin];
}

/** Centred on the origin, so that the origin is mirrored when a case is. */
const mask = { left: -2, top: -2, width: 4, height: 4 };

function goes(pace: number, where: string, from: number, to: number) {
  return {
    ...always(speed('right'), near(pace, 0.01), { from, to }),
    expected: `From tick ${from} to ${to} the fox is ${where}, so its speed should be ${pace}.`,
  };
}

export default {
  title: 'Read the ground from one long list',
  lesson: 'tile-maps',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 8,
  hints: [
    "First find the pixel's column and row. Subtract `layer.left` and `layer.top` to count them from the layer's corner.",
    'Each whole row above you uses `layer.width` places in the list. Skip those, and then count across.',
    'The tile is `layer.tiles[down * layer.width + across]`. Before you read it, return 0 if `across` or `down` is negative or too large.',
  ],
  wrong: {
    swapped: { misconception: 'read the list column by column', check: 'glue' },
    'height-for-width': { misconception: 'take a row to be `height` tiles long', check: 'pad' },
    truncate: { misconception: 'cut off the fraction, and not round down', check: 'glue' },
    'wraps-round': {
      misconception: 'check the place in the list, and not the column',
      check: 'outside',
    },
  },
  checks: [
    {
      id: 'glue',
      title: 'Slows down on glue, and nowhere else',
      question: 'How many tiles come before the start of your row in the list?',
      cases: fourWays((pick) => ({
        name: 'Walking {right} over one tile of glue',
        rows: around(['.....', '.....', '.-...']),
        player: { x: 35, y: 64 + pick(5, 11), mask },
        inputs: [hold(50, 'right')],
        goals: [
          goes(2, 'on grass', 1, 6),
          goes(0.5, 'on glue', 9, 34),
          goes(2, 'on grass', 42, 50),
        ],
      })),
    },
    {
      id: 'pad',
      title: 'Speeds up on a pad',
      question: 'How long is one row of the list, and do you return the number that you find?',
      cases: fourWays(
        (pick) => ({
          name: 'Walking {right} over two pads',
          rows: around(['-.....', '..//..', '.....-', '......']),
          player: { x: 51, y: 48 + pick(5, 11), mask },
          inputs: [hold(24, 'right')],
          goals: [
            goes(2, 'on grass', 1, 6),
            goes(4, 'on a pad', 9, 14),
            goes(2, 'on grass', 18, 24),
          ],
        }),
        2,
      ),
    },
    {
      id: 'outside',
      title: 'Finds nothing outside the layer',
      question: 'In the list, what comes just after the last tile of a row?',
      cases: fourWays(
        (pick) => ({
          name: 'Walking {right} into the layer and out of the other side',
          rows: around(['---', '///', '---']),
          player: { x: 15, y: 48 + pick(5, 11), mask },
          inputs: [hold(32, 'right')],
          goals: [
            goes(2, 'outside the layer', 1, 8),
            goes(4, 'on a pad', 11, 20),
            goes(2, 'outside the layer', 24, 32),
          ],
        }),
        3,
      ),
    },
  ],
} satisfies ExerciseDefinition;
