import { approach, stepX, stepY } from 'framestep';
import type { Input, Player } from 'framestep';
import { play } from './play';

/** How fast the picture turns back, in degrees a tick (0 to 20). */
const AIR_TURN = 2.8125;

/** Chooses a strip, and stands its picture on the ground. */
export function pose(player: Player, input: Input): void {
  const push = Number(input.held.right) - Number(input.held.left);
  const speed = player.grounded ? player.groundSpeed : 0;

  const way = speed || push;
  if (way !== 0) player.direction = way > 0 ? 0 : 180;

  if (player.rolling) play(player, 'roll');
  else if (!player.grounded)
    play(player, player.vy < 0 ? 'jump' : 'fall');
  else if (push * speed < 0) play(player, 'skid');
  else play(player, speed === 0 ? 'idle' : 'run');

  const before = player.angle ?? 0;
  const angle = player.grounded
    ? player.groundAngle
    : approach(before, before > 180 ? 360 : 0, AIR_TURN);
  player.angle = angle;

  // The origin is the body's centre, and the picture's is its feet.
  // They go as far out as the corner that touches the ground.
  player.offsetY =
    Math.abs(stepY(player.mask.width / 2, angle)) +
    Math.abs(stepX(player.mask.height / 2, angle));
}
