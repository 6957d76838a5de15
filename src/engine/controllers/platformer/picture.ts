import type { Level, Player } from 'framestep';
import { feetOf } from './body';
import { pathOf, tilesIn } from './tiles';

/** A box stands on a ramp with one corner, so draw the player lower. */
export function lowerPicture(player: Player, level: Level): void {
  player.offsetY = 0;
  if (!player.grounded) return;
  const floor = tilesIn(pathOf(player, 0, 1), level);
  if (!floor.some(({ kind }) => kind === '/' || kind === '\\')) return;

  // At 45°, the ground is at most half a mask's width below the feet.
  const { x, y } = feetOf(player);
  let ground = y + player.mask.width / 2;
  const line = {
    left: x - 0.1,
    right: x + 0.1,
    top: y,
    bottom: ground,
  };
  for (const tile of tilesIn(line, level))
    ground = Math.min(ground, tile.top);
  player.offsetY = Math.max(ground - y, 0);
}
