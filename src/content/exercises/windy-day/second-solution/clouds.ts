import type { Player, World } from 'framestep';
import { repeat } from './repeat';

/** How far the clouds slide when the camera moves 1 px. */
const CLOUD_RATE = 0.1;

/** Runs once a tick, after the camera has moved. */
export function drawClouds(player: Player, world: World, wind: number) {
  const { camera } = world;
  const moved = camera.left - (player.lastLeft ?? camera.left);
  player.lastLeft = camera.left;
  player.slid = (player.slid ?? 0) + moved * CLOUD_RATE;
  repeat('clouds', player.slid, camera.width);
  player.slid -= wind;
}
