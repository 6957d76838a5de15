import type { Player, World } from 'framestep';
import { repeat } from './repeat';

/** How far the clouds slide when the camera moves 1 px. */
const CLOUD_RATE = 0.1;

/** Runs once a tick, after the camera has moved. */
export function drawClouds(player: Player, world: World, wind: number) {
  const { camera } = world;
  // There is no drift yet on the first tick.
  player.drift = (player.drift ?? 0) + wind;
  // `slid` counts to the left, and the wind blows to the right.
  const slid = camera.left * CLOUD_RATE - player.drift;
  repeat('clouds', slid, camera.width);
}
