import { startTimer, ticksLeft } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { takeOff } from './arc';

/** How late a press can be, in ticks. 0 is off (0 to 20, step 1). */
const COYOTE_TICKS = 9;
/** How early a press can be, in ticks. 0 is off (0 to 20, step 1). */
const BUFFER_TICKS = 6;

/** Jumps if there was a floor and a press a short time ago. */
export function jump(player: Player, input: Input, world: World) {
  // The 1 is for this tick, which counts even with no forgiveness.
  if (player.grounded) startTimer(world, 'coyote', 1 + COYOTE_TICKS);
  if (input.pressed.jump) startTimer(world, 'buffer', 1 + BUFFER_TICKS);

  if (ticksLeft(world, 'coyote') && ticksLeft(world, 'buffer')) {
    takeOff(player);
    // Each press and each floor can start only one jump.
    startTimer(world, 'buffer', 0);
    startTimer(world, 'coyote', 0);
  }
}
