import { TICKS_PER_SECOND } from 'framestep';
import type { Actor, Body, World } from 'framestep';

/** Whether two masks overlap, both across and down. */
export function touches(a: Body, b: Body): boolean {
  const dx = b.x + b.mask.left - (a.x + a.mask.left);
  const dy = b.y + b.mask.top - (a.y + a.mask.top);
  const across = dx < a.mask.width && -dx < b.mask.width;
  const down = dy < a.mask.height && -dy < b.mask.height;
  return across && down;
}

/** Loops a thing's strip. It uses the tick, so it needs no counter. */
export function spin(thing: Actor, world: World): void {
  const { fps, frames, directions } = world.sheet[thing.animation];
  const shown = Math.floor((world.tick * fps) / TICKS_PER_SECOND);
  thing.frame = shown % (frames / directions);
}
