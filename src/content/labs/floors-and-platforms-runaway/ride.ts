import type { Body, Level, Player } from 'framestep';
import { collide } from './collide';

/** A first try, for one platform that moves from side to side. */
export function ride(player: Player, level: Level, platforms: Body[]) {
  const floor = platforms.find((platform) => isOn(player, platform));

  if (floor) player.drift += floor.vx;
  else if (player.grounded) player.drift = 0;

  // Move a copy, so that walls stop it but vx and vy do not change.
  const carried = { ...player, vx: player.drift, vy: 0 };
  collide(carried, level, platforms);
  player.x = carried.x;
  player.drift = carried.vx;
}

function isOn(player: Player, platform: Body): boolean {
  const reach = (platform.mask.width + player.mask.width) / 2;
  const over = Math.abs(player.x - platform.x) < reach;
  return over && Math.abs(player.y - platform.y) < 0.001;
}
