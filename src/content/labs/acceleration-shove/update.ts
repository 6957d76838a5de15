import { debug, startTimer, ticksLeft } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { accelerate } from './accelerate';
import { animate } from './animate';
import { collide } from './collide';
import { follow } from './follow';
import { jump } from './jump';
import { pose } from './pose';

/** The speed that one boost adds, in px a tick. */
const BOOST = 4;
/** How long the note about a boost is shown, in ticks. */
const NOTE_TICKS = 45;

/** Runs once a tick. A boost comes first, so the limit sees it. */
export function update(player: Player, input: Input, world: World) {
  if (input.pressed.dash) {
    player.vx += player.direction === 180 ? -BOOST : BOOST;
  }
  const boosted = player.vx;
  accelerate(player, input);
  if (input.pressed.dash) writeNote(player, world, boosted);

  jump(player, input);
  player.grounded = collide(player, world.level).down;
  if (ticksLeft(world, 'note') > 0) {
    debug.text(player.x, player.y - 38, player.note, 'yellow');
  }

  pose(player, input);
  animate(player, world.sheet);
  follow(player, world);
}

/** Says what a boost asked for, and how much of it was kept. */
function writeNote(player: Player, world: World, boosted: number) {
  const size = (speed: number) => Number(Math.abs(speed).toFixed(1));
  player.note = `Boosted to ${size(boosted)}`;
  // Friction and braking take at most 0.5, so more is the limit.
  if (Math.abs(boosted - player.vx) > 0.5) {
    player.note += `, cut to ${size(player.vx)}`;
  }
  startTimer(world, 'note', NOTE_TICKS);
}
