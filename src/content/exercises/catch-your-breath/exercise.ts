import {
  always,
  at,
  atLeast,
  bothWays,
  distance,
  type ExerciseDefinition,
  hold,
  is,
  lasts,
  near,
  passesThrough,
  reaches,
  speed,
  standsStill,
  state,
} from '../../../grading/vocabulary.ts';

const scene = { rows: Array(11).fill('.'.repeat(20)), player: { x: 40, y: 92 } };
/** A dash pressed on tick 1 covers 39 px, and ends on tick 13. */
const constantsFor = (REST_TICKS: number) => ({ DASH_SPEED: 6, DASH_FRICTION: 0.5, REST_TICKS });
const DASH_END = 13;

export default {
  title: 'Rest after a dash',
  lesson: 'dash',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 15,
  longestStep: 17,
  hints: [
    "Add `rest: { … },` after the `dash` state, and make the dash return `'rest'` when its speed reaches 0.",
    "In the rest's `enter`, set `player.restLeft` to `REST_TICKS`. In its `update`, subtract 1, and return `'move'` at 0.",
    "Set `player.wantsDash` to false in `enter`, and to true in `update` when `input.pressed.dash` is true. When the rest ends, use it to choose between `'dash'` and `'move'`.",
  ],
  wrong: {
    'counts-once': {
      misconception: 'set the count once, and not each time that the state starts',
      check: 'rests',
    },
    walks: { misconception: 'steer in every state', check: 'stands-still' },
    'cuts-it-short': {
      misconception: 'act on a press at once, when it should wait',
      check: 'remembers',
    },
    'never-forgets': { misconception: 'never clear a remembered press', check: 'remembers' },
    held: { misconception: 'confuse a held key with a pressed one', check: 'held' },
  },
  checks: [
    {
      id: 'rests',
      title: 'Rests for the right time after every dash',
      question: 'Which state does the dash return, and where does the count start again?',
      cases: bothWays((pick) => {
        const rest = pick(12, 28);
        const second = DASH_END + rest + 8;
        return {
          ...scene,
          name: `Two dashes {right}, with REST_TICKS at ${rest}`,
          constants: constantsFor(rest),
          inputs: [hold(1, 'dash'), hold(second - 2), hold(1, 'dash'), hold(second)],
          goals: [
            passesThrough(state, ['dash', 'rest', 'move', 'dash', 'rest', 'move']),
            lasts(state, is('rest'), near(rest, 2), { to: second - 1 }),
            lasts(state, is('rest'), near(rest, 2), { from: second }),
          ],
        };
      }),
    },
    {
      id: 'stands-still',
      title: 'Stands still while it rests, then walks',
      question: 'Which functions move the fox, and which states should call them?',
      cases: bothWays((pick) => {
        const rest = pick(30, 45);
        return {
          ...scene,
          name: `Holding down after a dash {right}, with REST_TICKS at ${rest}`,
          constants: constantsFor(rest),
          inputs: [hold(1, 'dash'), hold(DASH_END + rest + 10, 'down')],
          goals: [
            standsStill({ from: DASH_END + 2, to: DASH_END + rest - 2 }),
            always(speed('down'), atLeast(1), { from: DASH_END + rest + 4 }),
          ],
        };
      }, 2),
    },
    {
      id: 'remembers',
      title: 'Saves a press for the end of the rest, and uses it once',
      question: 'Where is the press remembered, and where is it forgotten again?',
      cases: bothWays((pick) => {
        const [rest, wait] = [pick(16, 28), pick(3, 10)];
        const end = DASH_END + rest;
        return {
          ...scene,
          name: `Pressing dash ${wait} ticks into a rest of ${rest}, going {right}`,
          constants: constantsFor(rest),
          inputs: [
            hold(1, 'dash'),
            hold(DASH_END + wait - 2),
            hold(1, 'dash'),
            hold(2 * end - wait + 5),
          ],
          goals: [
            always(state, is('rest'), { from: DASH_END + 1, to: end - 3 }),
            reaches(state, is('dash'), { from: end - 2, by: end + 4 }),
            {
              ...always(state, is('move'), { from: 2 * end + 8 }),
              expected: 'One press should give one more dash and one more rest, and then `move`.',
            },
            at(end + 18, distance('right'), near(78, 3)),
          ],
        };
      }, 3),
    },
    {
      id: 'held',
      title: 'Dashes only once if the key stays down',
      question:
        'On how many ticks is `input.held.dash` true, and on how many is `input.pressed.dash`?',
      cases: bothWays((pick) => {
        const rest = pick(12, 28);
        return {
          ...scene,
          name: 'Dashing {right}, and never releasing the key',
          constants: constantsFor(rest),
          inputs: [hold(DASH_END + rest + 12, 'dash')],
          goals: [passesThrough(state, ['dash', 'rest', 'move'])],
        };
      }, 4),
    },
  ],
} satisfies ExerciseDefinition;
