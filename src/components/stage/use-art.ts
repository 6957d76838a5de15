import { useMemo } from 'preact/hooks';
import { artOf } from '../../content/art/index.ts';
import type { Game } from '../../documents/game.ts';
import type { Art } from '../../render/art.ts';

/** A lab's art. It is the same object until the images change, however the level is painted. */
export function useArt({ view, skin }: Game): Art {
  return useMemo(() => artOf(view, skin), [view, skin?.images, skin?.strips]);
}
