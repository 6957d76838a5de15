import {
  always,
  animation,
  bothWays,
  type ExerciseDefinition,
  facing,
  flatGround,
  hold,
  is,
  lasts,
  near,
  passesThrough,
  picture,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const rows = flatGround(20);
const GROUND = 144;
const SKID_TICKS = 18;
const GRAVITY = 0.25;

const wholeSkid = {
  ...lasts(animation, is('skid'), near(SKID_TICKS, 2)),
  expected: `The \`skid\` clip should play for its ${SKID_TICKS} ticks.`,
};

/** The tick on which a body that starts at rest has fallen this far. */
function landingTick(drop: number): number {
  let tick = 1;
  while ((GRAVITY * tick * (tick + 1)) / 2 <= drop) tick++;
  return tick;
}

export default {
  title: 'Add a landing',
  lesson: 'clips-and-timing',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 15,
  longestStep: 16,
  hints: [
    'Until you call `play`, `player.animation` still holds the clip from the last tick. What was it, if the fox has only just landed?',
    "Starting the skid is half of the job. On the next tick, something has to stop `'idle'` from replacing it, until `player.animationEnded` is true.",
    "First check whether the fox is in the air. Next, play `'skid'` if the last clip was `'fall'`, or if it was `'skid'` and has not ended. Idle and run come last.",
  ],
  wrong: {
    'one-tick': {
      misconception: 'expect a one-shot to finish by itself once it is started',
      check: 'jump',
    },
    'never-ends': {
      misconception: 'expect a one-shot to switch to the next clip by itself',
      check: 'jump',
    },
    'skid-first': {
      misconception: 'check for the landing before they check for being in the air',
      check: 'again',
    },
  },
  checks: [
    {
      id: 'jump',
      title: 'Skids once after a jump, then stands',
      question:
        'Which clip does your code ask for on the tick after the landing? And 18 ticks after it?',
      cases: bothWays((pick) => ({
        name: 'Jumping straight up',
        rows,
        player: { x: 160, y: GROUND, mask },
        constants: { GRAVITY, JUMP_SPEED: pick(2, 4, 0.5) },
        inputs: [hold(5), hold(1, 'jump'), hold(65)],
        goals: [passesThrough(animation, ['idle', 'jump', 'fall', 'skid', 'idle']), wholeSkid],
      })),
    },
    {
      id: 'ledge',
      title: 'Skids after running off an edge, then runs again',
      question: 'How can you tell that the fox has landed, if it never jumped?',
      cases: bothWays((pick) => ({
        name: 'Running {right} off an edge',
        rows: rows.map((row, index) => (index === 7 || index === 8 ? `####${row.slice(4)}` : row)),
        player: { x: pick(40, 56), y: GROUND - 32, mask },
        constants: { GRAVITY },
        inputs: [hold(75, 'right')],
        goals: [
          passesThrough(animation, ['run', 'fall', 'skid', 'run'], { from: 2 }),
          wholeSkid,
          always(facing, is('right'), { from: 2 }),
        ],
      })),
    },
    {
      id: 'again',
      title: 'Starts the skid on time, and stops it for a new jump',
      question:
        'If the fox is in the air and the skid has not ended, which should your code check first?',
      cases: bothWays((pick) => {
        const drop = pick(10, 40);
        const landing = landingTick(drop);
        const takeOff = landing + pick(9, 12);
        return {
          name: 'Landing, then jumping during the skid',
          rows,
          player: { x: 160, y: GROUND - drop, grounded: false, mask },
          constants: { GRAVITY, JUMP_SPEED: 4 },
          inputs: [hold(takeOff - 1), hold(12, 'jump')],
          goals: [
            always(animation, is('skid'), { from: landing + 1, to: takeOff - 1 }),
            passesThrough(picture, [0, 1], { from: landing + 1, to: takeOff - 1 }),
            always(animation, is('jump'), { from: takeOff + 1 }),
          ],
        };
      }),
    },
  ],
} satisfies ExerciseDefinition;
