import { type FixDefinition, hold, is, lasts, near, state } from '../../../grading/vocabulary.ts';

const attack = (direction: number, PLAY_RATE: number, expected: string) => ({
  expected,
  player: { direction },
  constants: { PLAY_RATE },
  inputs: [hold(1, 'attack'), hold(59)],
  goals: [lasts(state, is('attack'), near(24 / PLAY_RATE, 1))],
});

export default {
  goal: 'In every facing, make the attack end when its whole animation has played once.',
  cases: [
    ...Object.entries({ left: 180, up: 90, down: 270, right: 0 }).map(([way, direction]) =>
      attack(direction, 1, `Facing ${way}, the attack should last 24 ticks: 4 for each picture.`),
    ),
    attack(0, 0.5, 'If the animation plays at half speed, the attack should last twice as long.'),
  ],
} satisfies FixDefinition;
