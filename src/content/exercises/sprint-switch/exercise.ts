import {
  always,
  bothWays,
  type ExerciseDefinition,
  hold,
  near,
  speed,
} from '../../../grading/vocabulary.ts';

const field = { rows: Array(11).fill('.'.repeat(20)), player: { x: 40, y: 100 } };
const walks = (from: number, to?: number) => always(speed('right'), near(1, 0.01), { from, to });
const sprints = (from: number, to?: number) =>
  always(speed('right'), near(2.5, 0.01), { from, to });

export default {
  title: 'The unreliable switch',
  lesson: 'input',
  kind: 'fix',
  difficulty: 'gentle',
  minutes: 4,
  longestStep: 4,
  hints: [
    'Pause the demo, and step through a press of dash. Watch `sprinting`.',
    'Even a quick tap lasts for several ticks. On how many of them should the switch change?',
    '`input.pressed.dash` is true only on the first tick of a press.',
  ],
  wrong: {
    'on-release': { misconception: 'act when the key comes up', check: 'at-once' },
    'while-held': { misconception: 'sprint only while the key is down', check: 'stays-on' },
    'never-off': {
      misconception: 'always turn the switch on instead of reversing it',
      check: 'off-again',
    },
  },
  checks: [
    {
      id: 'at-once',
      title: 'Sprints steadily from the start of a long press',
      question: 'How many times does the switch change while the key stays down?',
      cases: bothWays((pick) => {
        const wait = pick(6, 14);
        return {
          ...field,
          name: `Holding dash from tick ${wait + 1}`,
          inputs: [hold(wait, 'right'), hold(30, 'right', 'dash')],
          goals: [walks(1, wait), sprints(wait + 3)],
        };
      }),
    },
    {
      id: 'stays-on',
      title: 'Keeps sprinting after a tap',
      question: 'What should happen to the switch when the key comes up?',
      cases: bothWays((pick) => {
        const tap = pick(4, 10, 2);
        return {
          ...field,
          name: `Tapping dash for ${tap} ticks`,
          inputs: [hold(5, 'right'), hold(tap, 'right', 'dash'), hold(30, 'right')],
          goals: [walks(1, 5), sprints(tap + 8)],
        };
      }, 2),
    },
    {
      id: 'off-again',
      title: 'Switches off and on again with more taps',
      question: 'What does a press do when the fox is already sprinting?',
      cases: bothWays((pick) => {
        const taps = [pick(3, 7, 2), pick(4, 8, 2), pick(3, 8)];
        return {
          ...field,
          name: 'Tapping dash on ticks 1, 21 and 41',
          inputs: taps.flatMap((tap) => [hold(tap, 'right', 'dash'), hold(20 - tap, 'right')]),
          goals: [sprints(12, 20), walks(32, 40), sprints(52)],
        };
      }, 3),
    },
  ],
} satisfies ExerciseDefinition;
