import type { Actor, World } from 'framestep';

/** Moves each platform, and reverses it after every `trip` ticks. */
export function movePlatforms(world: World): Actor[] {
  const platforms = world.actors.filter(
    (actor) => actor.animation === 'platform',
  );
  for (const platform of platforms) {
    // Turn first, so vx and vy are the move that it has just made.
    if (world.tick % platform.trip === 0) {
      platform.vx = -platform.vx;
      platform.vy = -platform.vy;
    }
    platform.x += platform.vx;
    platform.y += platform.vy;
  }
  return platforms;
}
