import type { Input, Player, World } from 'framestep';
import { animate } from './animate';
import { fall, takeOff } from './arc';
import { collide } from './collide';
import { pose } from './pose';
import { trail } from './trail';

/** Speed across, in px a tick (1 to 8, step 0.5). */
const TOP_SPEED = 4;
/** The x where the designer's arcs begin. */
const START = 64;

/** Every jump leaves the same spot, already at top speed. */
export function update(player: Player, input: Input, world: World) {
  if (player.grounded && input.pressed.jump) {
    player.x = START;
    player.vx = TOP_SPEED;
    takeOff(player);
  }
  fall(player, input);
  collide(player, world.level);
  // Stop at once, to show where the jump ended.
  if (player.grounded) player.vx = 0;

  pose(player, input);
  animate(player, world.sheet);
  trail(player);
}
