/** What an actor's optional drawing fields mean. It needs no Pixi, so a page can import it. */
import type { Actor } from './api/actor.ts';

/** A fade may overshoot either end. */
export function alphaOf({ alpha = 1 }: Actor): number {
  return Math.min(Math.max(alpha, 0), 1);
}

export function isVisible(actor: Actor): boolean {
  return alphaOf(actor) > 0;
}

/** The sort is stable, so actors of equal depth keep their order. */
export function backToFront(actors: Actor[]): Actor[] {
  return [...actors].sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0));
}
