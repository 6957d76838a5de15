import { debug, ticksLeft } from 'framestep';
import type { Input, Player, World } from 'framestep';

/** The most dots that a trail keeps. */
const DOTS = 120;
/** The most presses that get a ring. */
const RINGS = 3;

/** Draws a dot for each tick in the air, and a ring for each press. */
export function trail(player: Player, input: Input, world: World) {
  const coyote = ticksLeft(world, 'coyote');
  const buffer = ticksLeft(world, 'buffer');
  debug.watch('coyote', coyote);
  debug.watch('buffer', buffer);

  player.dots ??= [];
  if (!player.grounded) {
    let colour = 'white';
    if (coyote > 0) colour = 'yellow';
    if (buffer > 0) colour = 'pink';
    player.dots.push([player.x, player.y, colour]);
    player.dots = player.dots.slice(-DOTS);
  }
  for (const [x, y, colour] of player.dots) debug.point(x, y, colour);

  player.rings ??= [];
  if (input.pressed.jump) {
    player.rings.push([player.x, player.y]);
    player.rings = player.rings.slice(-RINGS);
  }
  for (const [x, y] of player.rings) debug.circle(x, y, 5, 'pink');
}
