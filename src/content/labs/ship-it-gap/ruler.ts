import { debug } from 'framestep';
import type { Player, Point, World } from 'framestep';

/** Keeps a jump's path, until it is back at the height it began. */
export function record(player: Player, before: Player): void {
  if (before.vy >= 0 && player.vy < 0) {
    player.arc = [{ x: before.x, y: before.y }];
    player.measuring = true;
  }
  if (!player.measuring) return;
  player.arc.push({ x: player.x, y: player.y });
  player.measuring = !player.grounded && player.y < player.arc[0].y;
}

/** Draws the last jump, and gives its size in tiles. */
export function showJump(arc: Point[], world: World): void {
  if (arc.length === 0) return;
  for (const { x, y } of arc) debug.point(x, y, 'yellow');

  const top = Math.min(...arc.map((point) => point.y));
  const across = Math.abs(arc[arc.length - 1].x - arc[0].x);
  const tiles = (px: number) => (px / world.level.tileSize).toFixed(1);
  const size = `${tiles(across)} across, ${tiles(arc[0].y - top)} up`;
  debug.text(world.camera.width / 2, 16, size, 'yellow');
}
