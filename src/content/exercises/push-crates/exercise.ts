import {
  always,
  at,
  atLeast,
  atMost,
  between,
  distance,
  type ExerciseDefinition,
  fourWays,
  gap,
  hold,
  near,
  ofActor,
  speed,
} from '../../../grading/vocabulary.ts';

const rows = ['#########', ...Array(6).fill('#.......#'), '#########'];
const mask = { left: -8, top: -14, width: 16, height: 14 };
const crateAt = (x: number) => ({ animation: 'crate', solid: true, x, y: 64, mask });
/** 3 px short of a crate at x = 48. */
const player = { x: 32, y: 60 };

const ofCrate = (measure: ReturnType<typeof speed>) => ofActor(0, measure);
const saying = <Goal>(expected: string, goal: Goal) => ({ ...goal, expected });

export default {
  title: 'Push the crates',
  lesson: 'entities-and-depth',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 15,
  longestStep: 8,
  hints: [
    'The fox never overlaps a crate, because `move` stops it first. Test the box where it is about to be.',
    '`boxOf(player)` gives a new box each time. Add `player.vx` to the `left` of one, and `player.vy` to the `top` of another.',
    'If the first box overlaps the crate, set `crate.vx` to `player.vx`, and otherwise to 0. Do the same for `vy` with the second. Then call `move(crate, world)`.',
  ],
  wrong: {
    'already-overlapping': {
      misconception: 'wait for an overlap that never comes',
      check: 'pushes',
    },
    'through-walls': { misconception: 'move the crate without colliding it', check: 'wall' },
    'pushes-trees': { misconception: 'push every solid actor', check: 'tree' },
    'drags-sideways': { misconception: 'give the crate both of the speeds', check: 'slant' },
  },
  checks: [
    {
      id: 'pushes',
      title: 'Pushes a crate, and leaves it behind',
      question: 'Does the fox ever overlap a solid crate? Where is it about to be?',
      cases: fourWays((pick) => {
        const pace = pick(1, 2.5, 0.25);
        const pushing = { from: 8, to: 20 };
        return {
          name: `Pushing {right} at ${pace} px a tick, then walking away`,
          rows,
          player,
          actors: [crateAt(48)],
          constants: { WALK_SPEED: pace },
          inputs: [hold(20, 'right'), hold(8, 'left')],
          goals: [
            saying(
              `The crate's speed should be ${pace} px a tick while it is pushed.`,
              always(ofCrate(speed('right')), near(pace, 0.01), pushing),
            ),
            always(speed('right'), near(pace, 0.01), pushing),
            saying(
              'Once the fox walks away, the speed of the crate should be 0.',
              always(ofCrate(speed()), atMost(0), { from: 22 }),
            ),
          ],
        };
      }),
    },
    {
      id: 'wall',
      title: 'A crate stops at a wall',
      question: 'What keeps the fox out of walls? Could it do the same for a crate?',
      cases: fourWays(
        (pick) => ({
          name: 'Pushing a crate {right} to the wall',
          rows,
          player: { ...player, x: 80 },
          actors: [crateAt(96)],
          constants: { WALK_SPEED: pick(1.5, 3, 0.25) },
          inputs: [hold(30, 'right')],
          goals: [
            saying(
              'The gap from the crate to the wall should end up between 0 and 1 px.',
              always(ofCrate(gap('right')), between(0, 1), { from: 26 }),
            ),
          ],
        }),
        2,
      ),
    },
    {
      id: 'tree',
      title: 'A crate stops at a tree, and trees do not move',
      question: 'Which actors can be pushed, and which are only in the way?',
      cases: fourWays((pick) => {
        const room = pick(10, 20);
        const treeAt = (x: number) => ({ ...crateAt(x), animation: 'tree' });
        return {
          name: 'Pushing a crate {right} to a tree, then walking into another tree',
          rows,
          player: { ...player, x: 48 },
          actors: [crateAt(64), treeAt(80 + room), treeAt(32)],
          constants: { WALK_SPEED: 2 },
          inputs: [hold(20, 'right'), hold(20, 'left')],
          goals: [
            saying(
              `The crate should stop at the tree, so the distance that it moves should be ${room} px.`,
              always(ofCrate(distance('right')), between(room - 1, room), { from: 18 }),
            ),
            ...[1, 2].map((tree) =>
              saying(
                'The distance that a tree moves should stay at 0.',
                always(ofActor(tree, distance()), atMost(0)),
              ),
            ),
          ],
        };
      }, 3),
    },
    {
      id: 'slant',
      title: 'A crate goes straight when pushed diagonally',
      question:
        'Which part of the step takes the fox into the crate, and which part only slides along it?',
      cases: fourWays(
        (pick) => ({
          name: 'Walking {right} and {down} against the side of a crate',
          rows,
          player: { x: 34, y: 52 },
          actors: [crateAt(48)],
          constants: { WALK_SPEED: pick(1, 2, 0.25) },
          inputs: [hold(12, 'right', 'down')],
          goals: [
            saying(
              'The distance that the crate is pushed should reach 4 px.',
              at(12, ofCrate(distance('right')), atLeast(4)),
            ),
            saying(
              'The distance that the crate is dragged sideways should stay at 0.',
              always(ofCrate(distance('down')), near(0, 0)),
            ),
          ],
        }),
        4,
      ),
    },
  ],
} satisfies ExerciseDefinition;
