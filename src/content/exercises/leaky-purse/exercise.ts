import {
  actorCount,
  always,
  animation,
  at,
  atMost,
  type ExerciseDefinition,
  fourWays,
  hold,
  is,
  ofActor,
  reaches,
  speed,
  watched,
} from '../../../grading/vocabulary.ts';

const rows = Array(8).fill('........');
const player = { x: 16, y: 64 };
const coins = (count: number, from: number, to: number) =>
  always(actorCount, is(count), { from, to });

export default {
  title: 'A trail of coins',
  lesson: 'timers-and-afterimages',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 4,
  hints: [
    'There are two jobs. To drop coins, you need one timer. To remove them, you need a timer for each coin.',
    'Drop a coin when the fox is walking and `ticksLeft` is 0, and then start the timer again.',
    'Spawn each coin with a field such as `life: COIN_TICKS`. On every tick, loop over `world.actors`, subtract 1 from each coin’s `life`, and `remove` the coin at 0.',
  ],
  wrong: {
    'never-restarts': { misconception: 'expect a timer at 0 to act only once', check: 'steady' },
    standing: { misconception: 'spawn on the timer alone', check: 'in-place' },
    'shared-timer': { misconception: 'share one timer among several actors', check: 'expire' },
    'stops-ageing': { misconception: 'update the coins only while the fox walks', check: 'expire' },
  },
  checks: [
    {
      id: 'steady',
      title: 'Drops coins at a steady rate',
      question: 'What does `ticksLeft` give on the tick after a coin drops?',
      cases: fourWays((pick) => {
        const gap = pick(9, 16);
        return {
          name: `Walking {right}, with DROP_TICKS at ${gap}`,
          rows,
          player,
          constants: { DROP_TICKS: gap },
          inputs: [hold(3 * gap - 3, 'right')],
          goals: [
            coins(1, 2, gap - 1),
            coins(2, gap + 3, 2 * gap - 2),
            coins(3, 2 * gap + 4, 3 * gap - 3),
          ],
        };
      }),
    },
    {
      id: 'in-place',
      title: 'Drops them at its feet, and only while it walks',
      question: 'Which fields do you give to `spawn`? What if `player.speed` is 0?',
      cases: fourWays((pick) => {
        const wait = pick(14, 20);
        return {
          name: 'Standing, a few steps {right}, and standing again',
          rows,
          player,
          inputs: [hold(wait), hold(8, 'right'), hold(24)],
          goals: [
            coins(0, 1, wait),
            coins(1, wait + 2, wait + 32),
            at(wait + 3, ofActor(0, animation), is('coin')),
            always(ofActor(0, speed()), atMost(0), { from: wait + 3 }),
            {
              ...reaches(watched('nearest'), atMost(5), { from: wait + 1, by: wait + 3 }),
              expected: 'A new coin should be within 5 px of the fox.',
            },
          ],
        };
      }, 2),
    },
    {
      id: 'expire',
      title: 'Removes each coin at its own time',
      question: 'Where is the age of each coin kept, and does it count on every tick?',
      cases: fourWays((pick) => {
        const life = pick(26, 44);
        return {
          name: `Dropping two coins, with COIN_TICKS at ${life}`,
          rows,
          player,
          constants: { COIN_TICKS: life },
          inputs: [hold(18, 'right'), hold(life)],
          goals: [
            coins(2, 15, life - 1),
            coins(1, life + 3, life + 10),
            coins(0, life + 16, life + 18),
          ],
        };
      }, 3),
    },
  ],
} satisfies ExerciseDefinition;
