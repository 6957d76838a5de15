import { debug } from 'framestep';
import type { Input, Player, World } from 'framestep';
import { TOP_SPEED } from './accelerate';

/** Times each change between rest and top speed. */
export function measure(player: Player, input: Input, before: number) {
  const push = Number(input.held.right) - Number(input.held.left);
  const [was, now] = [Math.abs(before), Math.abs(player.vx)];
  if (was === now) return;

  let rule = 'start';
  if (now < was) rule = push === 0 ? 'glide' : 'brake';
  if (was === 0 || was === TOP_SPEED) {
    player.timing = { rule, ticks: 0, px: 0 };
  }
  // A change that is interrupted by another key does not count.
  if (player.timing?.rule !== rule) player.timing = false;
  if (!player.timing) return;

  player.timing.ticks += 1;
  player.timing.px += now;
  if (now === 0 || now === TOP_SPEED) player[rule] = player.timing;
}

export function showResults(player: Player, world: World): void {
  const { left, top, width } = world.camera;
  const lines = [
    `To top speed: ${player.start?.ticks ?? '?'} ticks`,
    `Glide: ${player.glide?.px.toFixed(1) ?? '?'} px`,
    `Braking: ${player.brake?.ticks ?? '?'} ticks`,
  ];
  for (const [row, line] of lines.entries()) {
    debug.text(left + width / 2, top + 16 + row * 12, line);
  }
}
