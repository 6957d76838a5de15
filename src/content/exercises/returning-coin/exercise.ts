import type { Goal } from '../../../documents/goal.ts';
import {
  actorCount,
  always,
  animation,
  at,
  atMost,
  between,
  type ExerciseDefinition,
  fourWays,
  gap,
  hold,
  is,
  near,
  ofActor,
  reaches,
  speed,
  watched,
} from '../../../grading/vocabulary.ts';

const scene = { rows: Array(9).fill('.........'), player: { x: 24, y: 40 } };
/** The tick of the first press. */
const PRESS = 4;
const press = [hold(PRESS - 1), hold(1, 'attack')];
const saying = (expected: string, goal: Goal): Goal => ({ ...goal, expected });

/** A coin that stops on tick `stop` stays still, and then starts to return. */
const waits = (stop: number, wait: number, back: number): Goal[] => [
  saying(
    `The coin should stay still from about tick ${stop} to about tick ${stop + wait}.`,
    always(ofActor(0, speed()), atMost(0.01), { from: stop + 4, to: stop + wait - 3 }),
  ),
  saying(
    `By tick ${stop + wait + 4}, the coin should be returning at ${back} px a tick.`,
    at(stop + wait + 4, ofActor(0, speed()), near(back, 0.1)),
  ),
];

export default {
  title: 'A coin that returns',
  lesson: 'state-driven-animation',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 20,
  longestStep: 8,
  hints: [
    'Draw the state diagram first. Then write one state at a time. `world.actors[0]` is the coin, or `undefined` if there is none.',
    "Spawn the coin with `x`, `y`, `direction`, `speed`, `animation` and `state: 'out'`. Then `switch` on `coin.state`. In `'out'`, call `travel`, and slow down with `approach`. `travel` returns true at a wall.",
    "In `'wait'`, count down a field of the coin. In `'back'`, find `dx` and `dy` from the coin to the fox on every tick. Move along `angleOf(dx, dy)`, and call `remove` when `Math.hypot(dx, dy) <= 6`.",
  ],
  wrong: {
    'misses-zero': {
      misconception: 'expect repeated subtraction to reach exactly 0',
      check: 'out',
    },
    'aims-once': { misconception: 'aim only once at a target that moves', check: 'back' },
    'only-hides': { misconception: 'hide an actor, and not remove it', check: 'back' },
    'ignores-hit': { misconception: 'expect a wall to end a state by itself', check: 'wall' },
    held: { misconception: 'confuse a held key with a pressed one', check: 'one-coin' },
  },
  checks: [
    {
      id: 'out',
      title: 'The coin flies out, and slows to a stop',
      question: 'Which fields does the coin need? Does its speed reach exactly 0?',
      cases: fourWays((pick) => {
        const [THROW_SPEED, FRICTION] = [pick(4, 6), pick(0.35, 0.45, 0.1)];
        const ticks = Math.ceil(THROW_SPEED / FRICTION);
        const length = Math.round(ticks * THROW_SPEED - (FRICTION * ticks * (ticks - 1)) / 2);
        return {
          ...scene,
          name: `Throwing {right} at ${THROW_SPEED} px a tick, with FRICTION at ${FRICTION}`,
          constants: { THROW_SPEED, FRICTION, WAIT_TICKS: 20 },
          inputs: [...press, hold(ticks + 12)],
          goals: [
            always(actorCount, is(0), { to: PRESS - 1 }),
            saying(
              "A press should spawn an actor with `animation: 'coin'`.",
              always(ofActor(0, animation), is('coin'), { from: PRESS + 3 }),
            ),
            saying(
              `The coin should start at about ${THROW_SPEED} px a tick, in the direction of the fox.`,
              reaches(ofActor(0, speed('right')), near(THROW_SPEED, 1), { by: PRESS + 4 }),
            ),
            saying(
              `The coin should stop about ${length} px from the fox.`,
              always(watched('distance'), near(length, 7), { from: PRESS + ticks + 3 }),
            ),
          ],
        };
      }),
    },
    {
      id: 'back',
      title: 'It waits, and returns to a moving fox',
      question: 'When does the coin aim at the fox? What removes the coin?',
      cases: fourWays((pick) => {
        const [WAIT_TICKS, RETURN_SPEED] = [pick(10, 30), pick(3, 4, 0.5)];
        const stop = PRESS + 24;
        return {
          ...scene,
          name: `Throwing {right} and walking {down}, with WAIT_TICKS at ${WAIT_TICKS}`,
          constants: { THROW_SPEED: 6, FRICTION: 0.25, WAIT_TICKS, RETURN_SPEED },
          inputs: [
            ...press,
            hold(4),
            hold(6, 'down'),
            hold(18 + WAIT_TICKS),
            hold(24, 'down'),
            hold(16),
          ],
          goals: [
            saying(
              'The coin should go straight, even if the fox turns.',
              always(ofActor(0, speed('down')), near(0, 0.01), { from: PRESS + 3, to: stop }),
            ),
            ...waits(stop, WAIT_TICKS, RETURN_SPEED),
            saying(
              'The coin should come back to the fox.',
              reaches(watched('distance'), atMost(12), { from: stop }),
            ),
            saying(
              'The coin should be removed when it reaches the fox.',
              at(stop + WAIT_TICKS + 44, actorCount, is(0)),
            ),
          ],
        };
      }, 2),
    },
    {
      id: 'wall',
      title: 'A wall ends the throw at once',
      question: 'What does `travel` return? Does your code use it?',
      cases: fourWays((pick) => {
        const WAIT_TICKS = pick(12, 20);
        const stop = PRESS + 7;
        return {
          ...scene,
          rows: Array(5).fill('....#'),
          name: `Throwing {right} at a wall, with WAIT_TICKS at ${WAIT_TICKS}`,
          constants: { THROW_SPEED: 6, FRICTION: 0.125, WAIT_TICKS, RETURN_SPEED: 3 },
          inputs: [...press, hold(WAIT_TICKS + 20)],
          goals: [
            saying(
              'The coin should stop at the wall.',
              at(stop + 4, ofActor(0, gap('right')), between(0, 1)),
            ),
            ...waits(stop, WAIT_TICKS, 3),
          ],
        };
      }, 3),
    },
    {
      id: 'one-coin',
      title: 'There is one coin at a time',
      question: 'What should a press do while there is a coin? What if the key stays down?',
      cases: fourWays((pick) => {
        const pause = pick(5, 20);
        return {
          ...scene,
          name: 'Throwing {right}, holding attack until the coin returns, and throwing again',
          constants: { THROW_SPEED: 4, FRICTION: 0.25, WAIT_TICKS: 10, RETURN_SPEED: 4 },
          inputs: [...press, hold(pause), hold(50 - pause, 'attack'), hold(5), hold(10, 'attack')],
          goals: [
            saying(
              'After two presses, there should be exactly one coin.',
              always(actorCount, is(1), { from: PRESS + 3, to: 30 }),
            ),
            saying(
              'After the coin returns, there should be none until the next press.',
              always(actorCount, is(0), { from: 44, to: 59 }),
            ),
            saying('A new press should throw a new coin.', always(actorCount, is(1), { from: 63 })),
          ],
        };
      }, 4),
    },
  ],
} satisfies ExerciseDefinition;
