import { remove, spawn, startTimer, ticksLeft } from 'framestep';
import type { Actor, Player, World } from 'framestep';
import { animate } from './animate';
import { slide } from './slide';

/** How many copies a dash leaves (0 to 4, step 1). */
const COPIES = 2;
/** From one copy to the next, in ticks (1 to 6, step 1). */
const GAP_TICKS = 3;
/** How long a copy stands still, in ticks (0 to 6, step 1). */
const WAIT_TICKS = 2;

/** Remembers how the dash began, and how many copies to make. */
export function startTrail(player: Player, world: World): void {
  const { x, y, direction, facing, speed } = player;
  player.dashStart = { x, y, direction, facing, speed };
  player.copiesLeft = COPIES;
  startTimer(world, 'copy', 0);
}

/** Makes the next copy, if any are left and the timer is at 0. */
export function spawnCopy(player: Player, world: World): void {
  if (!player.copiesLeft || ticksLeft(world, 'copy') > 0) return;
  player.copiesLeft -= 1;
  startTimer(world, 'copy', GAP_TICKS);

  const copy = spawn(world, {
    ...player.dashStart,
    kind: 'copy',
    wait: WAIT_TICKS,
    mask: player.mask,
    animation: 'dash',
    alpha: 0.5,
  });
  animate(copy, world.sheet);
}

/** A copy waits, repeats the dash, and then disappears. */
export function updateCopy(copy: Actor, world: World): void {
  if (copy.wait > 0) {
    copy.wait -= 1;
    return;
  }
  slide(copy, world.level);
  animate(copy, world.sheet);
  if (copy.speed === 0) remove(world, copy);
}
