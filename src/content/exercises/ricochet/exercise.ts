import {
  always,
  bothWays,
  type ExerciseDefinition,
  hold,
  near,
  speed,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -14, width: 12, height: 12 };
const rows = [
  ...Array(4).fill('...#................'),
  '...#........../#####',
  '...#........./######',
  '...#......../#######',
  '...#......./########',
  '...#....../#########',
  ...Array(3).fill('####################'),
];
/** Where the coin's origin is as it touches each surface. */
const SPOTS = { floor: [110, 146], wall: [70, 80], slope: [204, 102] };

type Pair = [x: number, y: number];

function leaves(way: 'left' | 'right' | 'up' | 'down', pace: number) {
  return {
    ...always(speed(way), near(pace, 0.01), { from: 13 }),
    expected: `After the bounce, the coin's speed going ${way} should be ${Number(pace.toFixed(3))} px a tick.`,
  };
}

/** Arrives at a surface halfway through tick 11, and has to leave at `after`. */
function hit(surface: keyof typeof SPOTS, BOUNCINESS: number, [vx, vy]: Pair, after: Pair) {
  const [x, y] = SPOTS[surface];
  return {
    name: `Hitting a ${surface} with a bounciness of ${BOUNCINESS}`,
    rows,
    player: { x: x - 10.5 * vx, y: y - 10.5 * vy, vx, vy, mask },
    constants: { BOUNCINESS, GRAVITY: 0 },
    inputs: [hold(24)],
    goals: [
      leaves(after[0] < 0 ? 'left' : 'right', Math.abs(after[0])),
      leaves(after[1] < 0 ? 'up' : 'down', Math.abs(after[1])),
    ],
  };
}

export default {
  title: 'Bounce off any surface',
  lesson: 'floors-and-platforms',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 15,
  longestStep: 12,
  hints: [
    'Start with a flat floor, whose normal is (0, −1). If `vy` is 3, the dot product is −3. How much has to be added along the normal to stop the coin? To send it back?',
    'To add a speed `change` along the normal, add `change * normal.x` to `vx` and `change * normal.y` to `vy`. That does not change the part along the surface.',
    'A `change` of `-dot(velocity, normal)` stops the coin going in. To come back out, it also needs `bounciness` times that amount.',
  ],
  wrong: {
    'along-the-normal': {
      misconception: 'send everything straight out along the normal',
      check: 'square',
    },
    'flips-axes': {
      misconception: 'reverse vx and vy, whichever way the surface faces',
      check: 'slope',
    },
    'slows-everything': { misconception: 'slow the part along the surface too', check: 'soft' },
  },
  checks: [
    {
      id: 'square',
      title: 'Bounces off floors and walls',
      question: 'On a flat floor, which of `vx` and `vy` is the part along the surface?',
      cases: (['floor', 'wall'] as const).flatMap((surface, seed) =>
        bothWays((pick) => {
          const [vx, vy] = [-pick(1, 2.5, 0.25), pick(1, 3, 0.25)];
          return hit(surface, 1, [vx, vy], surface === 'floor' ? [vx, -vy] : [-vx, vy]);
        }, seed + 1),
      ),
    },
    {
      id: 'slope',
      title: 'Changes direction at a slope',
      question:
        'The normal of a slope has an x and a y. How much should each of the two speeds change?',
      cases: [0, 1].flatMap((slant) =>
        bothWays((pick) => {
          const [vx, vy] = [slant * pick(0.5, 1.5, 0.25), pick(2, 4, 0.25)];
          return hit('slope', 1, [vx, vy], [-vy, -vx]);
        }, slant + 3),
      ),
    },
    {
      id: 'soft',
      title: 'A soft bounce keeps its speed along the surface',
      question: 'Which of the two parts should `bounciness` change?',
      cases: (['floor', 'slope'] as const).flatMap((surface, seed) =>
        bothWays((pick) => {
          const [soft, vy] = [pick(0.2, 0.8, 0.1), pick(2, 3, 0.25)];
          const turned = (vy * (1 + soft)) / 2;
          return surface === 'floor'
            ? hit(surface, soft, [1.5, vy], [1.5, -vy * soft])
            : hit(surface, soft, [0, vy], [-turned, vy - turned]);
        }, seed + 5),
      ),
    },
  ],
} satisfies ExerciseDefinition;
