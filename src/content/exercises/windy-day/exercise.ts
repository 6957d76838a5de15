import {
  at,
  type ExerciseDefinition,
  flatGround,
  hold,
  layerDistance,
  near,
  oneWay,
  seamless,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const scene = (vx: number) => ({
  rows: flatGround(60),
  player: { x: 480, y: 144, vx, grounded: true, mask },
});
const slid = (px: number, tick: number, since = 1) =>
  at(tick, layerDistance('clouds', px < 0 ? 'left' : 'right', since), near(Math.abs(px), 3));
const blowing = (wind: number) =>
  `${Math.abs(wind)} px a tick to the ${wind < 0 ? 'left' : 'right'}`;

/** The wind is not turned with a case, so each direction is written out. */
const DIRECTIONS = [1, -1];

export default {
  title: 'A windy day',
  lesson: 'parallax',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 17,
  hints: [
    'The wind is a speed, and `repeat` needs a distance. How does `vx` become `x`?',
    '`player.drift = (player.drift ?? 0) + wind` adds up all the wind so far.',
    '`repeat` counts to the left, and the wind blows to the right. Subtract `player.drift` from `camera.left * CLOUD_RATE`.',
  ],
  wrong: {
    upwind: { misconception: 'forget that a larger slide is further left', check: 'drift' },
    'wind-only': { misconception: 'replace the parallax with the wind', check: 'running' },
    'wind-times-tick': {
      misconception: 'multiply a changing speed by the whole time',
      check: 'gust',
    },
  },
  checks: [
    {
      id: 'drift',
      title: 'Moves with the wind while the fox stands still',
      question: 'Which way does a layer go when the number given to `repeat` grows?',
      cases: DIRECTIONS.map(
        (sign, index) =>
          oneWay((pick) => {
            const wind = sign * pick(0.5, 1.5, 0.25);
            return {
              name: `Standing in a wind of ${blowing(wind)}`,
              ...scene(0),
              constants: { BREEZE: wind },
              inputs: [hold(41)],
              goals: [seamless('clouds'), slid(20 * wind, 21), slid(40 * wind, 41)],
            };
          }, 1 + index)[index],
      ),
    },
    {
      id: 'running',
      title: 'Still slides with the camera',
      question: 'Two things move the clouds now. Does your code use both?',
      cases: DIRECTIONS.map(
        (sign, index) =>
          oneWay((pick) => {
            const [wind, speed] = [pick(0.75, 1.5, 0.25), pick(3, 5)];
            const way = sign > 0 ? 'right' : 'left';
            return {
              name: `Running ${way} at ${speed} px a tick, in a wind of ${blowing(wind)}`,
              ...scene(sign * speed),
              constants: { BREEZE: wind, TOP_SPEED: speed },
              inputs: [hold(51, way)],
              goals: [seamless('clouds'), slid(50 * wind - sign * speed * 5, 51)],
            };
          }, 3 + index)[index],
      ),
    },
    {
      id: 'gust',
      title: 'Does not jump when the wind changes',
      question: 'Does a stronger wind on tick 60 change how far the clouds went on ticks 1 to 59?',
      cases: oneWay((pick) => {
        const [breeze, gust] = [pick(-0.5, 0.25, 0.25), pick(1, 1.5, 0.25)];
        return {
          name: `A stronger wind of ${blowing(gust)} starts on tick 60`,
          ...scene(0),
          constants: { BREEZE: breeze, GUST: gust },
          inputs: [hold(80)],
          goals: [seamless('clouds'), slid(gust, 60, 59), slid(21 * gust, 80, 59)],
        };
      }, 5),
    },
  ],
} satisfies ExerciseDefinition;
