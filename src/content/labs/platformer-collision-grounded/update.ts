import { debug } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { animate } from './animate';
import { collide } from './collide';
import { pose } from './pose';
import { walk } from './walk';

/** Added to vy on each tick, in px a tick each tick (0.05 to 1). */
const GRAVITY = 0.25;
/** Upward speed at the start of a jump, in px a tick (0 to 12). */
const JUMP_SPEED = 4;

/** Runs once a tick: change the speeds, then move. */
export function update(player: Player, input: Input, world: World) {
  walk(player, input);
  player.vy += GRAVITY;
  if (player.grounded && input.pressed.jump) player.vy = -JUMP_SPEED;
  debug.watch('vy before', player.vy);

  const hit = collide(player, world.level);
  if (hit.down) player.grounded = true;

  pose(player, input);
  animate(player, world.sheet);
}
