import type { Input, Player, World } from 'framestep';
import { animate, chooseFacing } from './animate';
import { drawDial, pointerAngle } from './dial';

/** How far the hand shakes each way, in degrees (0 to 20, step 1). */
const WOBBLE = 3;

export function update(player: Player, input: Input, world: World) {
  // With no pointer, use a diagonal, so that you can drag a slider.
  const aim = input.pointer ? pointerAngle(player, input) : 45;
  const shake = WOBBLE * Math.sin(world.tick / 3.5);
  player.direction = aim + shake;

  animate(player, world.sheet);
  drawDial(player, 4, (angle) => chooseFacing(angle, player.facing));
}
