import {
  at,
  bothWays,
  distance,
  type ExerciseDefinition,
  hold,
  near,
  standsStill,
} from '../../../grading/vocabulary.ts';

const WALK_SPEED = 2;
const SLACK = 6;
const field = { rows: Array(11).fill('.'.repeat(20)), player: { x: 60, y: 100 } };

/** Between two ticks, the fox covers the ground that this pace should. */
function runsAt(pace: number, from: number, to: number) {
  const wanted = Math.round((to - from) * WALK_SPEED * pace);
  const how = pace === 1 ? 'normal speed' : `${pace} times normal speed`;
  return {
    ...at(to, distance('right', from), near(wanted, SLACK)),
    expected: `At ${how}, the distance covered from tick ${from} to ${to} should be about ${wanted} px.`,
  };
}

/** One case for each display, heading right and left by turns. */
const onEachDisplay = (sketchFor: (hz: number) => Parameters<typeof bothWays>[0]) =>
  [30, 60, 144].map((hz, index) => bothWays(sketchFor(hz), hz)[index % 2]);

export default {
  title: 'Slow time, stop time',
  lesson: 'game-loop',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 10,
  longestStep: 24,
  hints: [
    'The fox moves only when a tick runs, and a tick runs only when one is owed. Which line adds to `game.owed`?',
    'In slow motion, each frame should add less. While the game is stopped, it should add nothing.',
    'Make a variable `pace`. Start it at 1, set it to `SLOW_RATE` if dash is held, then to 0 if attack is held. Multiply `seconds` by it.',
  ],
  wrong: {
    'per-frame': { misconception: 'count display frames instead of time', check: 'slow' },
    'slow-wins': { misconception: 'let slow motion override the stop', check: 'stop' },
    'saves-up': { misconception: 'keep adding ticks while the game is stopped', check: 'resume' },
  },
  checks: [
    {
      id: 'slow',
      title: 'Runs in slow motion on every display',
      question: 'Does your slow motion use both `seconds` and `SLOW_RATE`?',
      cases: onEachDisplay((hz) => (pick) => {
        const pace = pick(0.4, 0.7, 0.05);
        return {
          ...field,
          name: `Holding dash at ${hz} Hz, with SLOW_RATE at ${pace}`,
          constants: { DISPLAY_HZ: hz, SLOW_RATE: pace },
          inputs: [hold(62, 'right', 'dash'), hold(24, 'right')],
          goals: [runsAt(pace, 2, 62), runsAt(1, 66, 86)],
        };
      }),
    },
    {
      id: 'stop',
      title: 'Stops while attack is held',
      question: 'When both powers are held, which of your lines runs last?',
      cases: onEachDisplay((hz) => () => ({
        ...field,
        name: `Holding attack from tick 21, and dash too from tick 31, at ${hz} Hz`,
        constants: { DISPLAY_HZ: hz },
        inputs: [
          hold(20, 'right'),
          hold(10, 'right', 'attack'),
          hold(20, 'right', 'attack', 'dash'),
        ],
        goals: [runsAt(1, 0, 20), standsStill({ from: 23 })],
      })),
    },
    {
      id: 'resume',
      title: 'Continues at normal speed afterwards',
      question: 'What happens to `game.owed` while the game is stopped?',
      cases: onEachDisplay((hz) => () => ({
        ...field,
        name: `Releasing attack after tick 30, at ${hz} Hz`,
        constants: { DISPLAY_HZ: hz },
        inputs: [hold(30, 'right', 'attack'), hold(20, 'right')],
        goals: [standsStill({ from: 3, to: 30 }), runsAt(1, 30, 50)],
      })),
    },
  ],
} satisfies ExerciseDefinition;
