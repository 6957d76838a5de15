import { TICKS_PER_SECOND } from 'framestep';
import type { Player, World } from 'framestep';

/** How near to a prop counts as touching it, in px. */
const REACH = 12;

/** The coin gives the fox a hat, and the bush takes it away. */
export function touchProps(player: Player, world: World): void {
  for (const prop of world.actors) {
    const gap = Math.hypot(prop.x - player.x, prop.y - player.y);
    const isCoin = prop.animation === 'coin';
    if (gap < REACH) player.spriteSet = isCoin ? 'hat' : 'plain';

    const { fps, frames } = world.sheet[prop.animation];
    const seconds = world.tick / TICKS_PER_SECOND;
    prop.frame = Math.floor(seconds * fps) % frames;
    // A prop lower down the screen is nearer, so it goes in front.
    prop.depth = prop.y - player.y;
  }
}
