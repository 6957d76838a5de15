import {
  always,
  at,
  atLeast,
  atMost,
  distance,
  type ExerciseDefinition,
  fourWays,
  is,
  passesThrough,
  state,
} from '../../../grading/vocabulary.ts';

const rows = Array(11).fill('...........');
const player = { x: 24, y: 88 };
/** Holds the pointer this far ahead of the post. */
const thief = (ticks: number, ahead: number) => ({
  ticks,
  pointer: [player.x + ahead, player.y] as [number, number],
});
/** A chase that takes the guard about 28 px from its post, and the start of the walk home. */
const lure = [thief(20, 36), thief(6, 140)];

export default {
  title: 'A guard with three bugs',
  lesson: 'states',
  kind: 'fix',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 4,
  hints: [
    'The plan has four transitions. Count the arrows in the diagram, then check the distance that each one uses.',
    '`enter` runs after every transition to its state. When two transitions lead to `chase`, is the fox at its post both times?',
    'Store the post in the `exit` of `watch`. At that moment, the fox is always at its post.',
  ],
  wrong: {
    'one-distance': {
      misconception: 'use one distance both to start and to stop',
      check: 'keeps-chasing',
    },
    'missing-arrow': {
      misconception: 'expect a transition in one state to work in the others',
      check: 'turns-back',
    },
    'post-in-enter': {
      misconception: 'forget that `enter` runs after every transition to its state',
      check: 'finds-post',
    },
  },
  checks: [
    {
      id: 'keeps-chasing',
      title: 'Starts to chase at 40 px, and stops at 80 px',
      question: 'Which distance does `chase` use to stop?',
      cases: fourWays((pick) => ({
        name: 'The thief comes near, moves {right} a little, then runs away',
        rows,
        player,
        inputs: [thief(5, pick(42, 70)), thief(5, 38), thief(15, pick(70, 80)), thief(8, 120)],
        goals: [
          always(state, is('watch'), { to: 5 }),
          always(state, is('chase'), { from: 8, to: 25 }),
          at(25, distance('right'), atLeast(20)),
          always(state, is('home'), { from: 28 }),
        ],
      })),
    },
    {
      id: 'turns-back',
      title: 'Notices a thief while it walks home',
      question: 'While the state is `home`, which `update` runs? Does it look at the pointer?',
      cases: fourWays(
        (pick) => ({
          name: 'The thief runs {right}, then comes back',
          rows,
          player,
          inputs: [...lure, thief(3, pick(68, 85)), thief(10, pick(40, 48))],
          goals: [
            always(state, is('home'), { from: 23, to: 29 }),
            always(state, is('chase'), { from: 32 }),
          ],
        }),
        2,
      ),
    },
    {
      id: 'finds-post',
      title: 'Goes back to its post after two chases',
      question: 'Where is the fox standing each time that `player.post` is set?',
      cases: fourWays(
        (pick) => ({
          name: 'Two chases {right}, with no rest between',
          rows,
          player,
          inputs: [...lure, thief(pick(6, 10), 50), thief(34, 140)],
          goals: [
            passesThrough(state, ['chase', 'home', 'chase', 'home', 'watch'], { from: 3 }),
            {
              ...always(distance(), atMost(1), { from: 64 }),
              expected: 'In the end, the fox should be within 1 px of where it started.',
            },
          ],
        }),
        3,
      ),
    },
  ],
} satisfies ExerciseDefinition;
