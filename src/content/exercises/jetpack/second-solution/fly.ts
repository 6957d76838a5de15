import type { Input, Player } from 'framestep';

/** Runs on every tick, just before collide moves the player. */
export function fly(player: Player, input: Input): void {
  if (input.held.right) player.vx = Math.min(player.vx + 0.25, 3);
  else if (input.held.left) player.vx = Math.max(player.vx - 0.25, -3);
  else if (player.vx > 0) player.vx = Math.max(player.vx - 0.125, 0);
  else player.vx = Math.min(player.vx + 0.125, 0);

  const flying = input.held.jump && player.fuel > 0;
  player.vy += flying ? -0.5 : 0.25;
  player.vy = Math.max(-2, Math.min(player.vy, 4));

  if (flying) player.fuel--;
  if (player.grounded) player.fuel = 40;
}
