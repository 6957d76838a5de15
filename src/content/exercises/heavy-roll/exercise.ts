import {
  at,
  distance,
  type ExerciseDefinition,
  fourWays,
  hold,
  is,
  lasts,
  near,
  state,
} from '../../../grading/vocabulary.ts';

const scene = { rows: Array(11).fill('...........'), player: { x: 24, y: 88 } };
const roll = { ...scene, name: 'One roll {right}', inputs: [hold(1, 'dash'), hold(69)] };

export default {
  title: 'A quick attack and a long roll',
  lesson: 'state-driven-animation',
  kind: 'tune',
  difficulty: 'gentle',
  minutes: 6,
  longestStep: 12,
  hints: [
    'Each picture shows for 60 ÷ fps ticks. More pictures a second make a shorter move.',
    'For 8 pictures to fill 40 ticks, each must show for 5 ticks. How many pictures is that in 60 ticks?',
    'Set the length of the roll first. Then its distance is its speed times its ticks.',
  ],
  wrong: {
    'slower-attack': { misconception: 'lower the frame rate to shorten a move', check: 'jab' },
    'ticks-as-fps': {
      misconception: 'confuse a frame rate with a number of ticks',
      check: 'roll-time',
    },
    'speed-from-old-time': {
      misconception: 'forget that the frame rate changes the distance',
      check: 'roll-distance',
    },
  },
  checks: [
    {
      id: 'jab',
      title: 'The attack lasts 15 ticks',
      question: 'If 6 pictures fill 15 ticks, how many would fill 60?',
      cases: fourWays(() => ({
        ...scene,
        name: 'One attack, facing {right}',
        inputs: [hold(1, 'attack'), hold(49)],
        goals: [lasts(state, is('attack'), near(15, 1))],
      })),
    },
    {
      id: 'roll-time',
      title: 'The roll lasts 40 ticks',
      question: 'Which of the three numbers decides when the roll ends?',
      cases: fourWays(() => ({ ...roll, goals: [lasts(state, is('roll'), near(40, 1))] }), 2),
    },
    {
      id: 'roll-distance',
      title: 'The roll goes 100 px',
      question: 'How many ticks does the roll last now, and how far does it go on each?',
      cases: fourWays(() => ({ ...roll, goals: [at(70, distance('right'), near(100, 4))] }), 3),
    },
  ],
} satisfies ExerciseDefinition;
