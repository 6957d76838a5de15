/** Whether this browser will keep what is saved, and a last warning where it may not. */
import { signal } from '@preact/signals';

/** The browser has promised not to clear the site's storage. It is undefined until it answers. */
export const persisted = signal<boolean | undefined>(undefined);

let asked = false;

/** Reads the browser's earlier answer, without asking again. */
export async function readPersisted(): Promise<void> {
  const answer = await navigator.storage?.persisted().catch(() => false);
  persisted.value ??= answer ?? false;
}

/** Asks the browser not to clear the work when space runs short, or after a week away. */
export async function askToPersist(): Promise<void> {
  if (asked) return;
  asked = true;
  persisted.value = (await navigator.storage?.persist().catch(() => false)) ?? false;
}

/** How long after a click on one of the site's links the page is expected to go. */
const FOLLOW_MS = 1000;
let expectedUntil = 0;

/** Call before going to another of the site's pages, which is not leaving. */
export function stayingOnSite(): void {
  expectedUntil = performance.now() + FOLLOW_MS;
}

/** Loads this page afresh, which is not leaving either. */
export function reloadPage(): void {
  stayingOnSite();
  location.reload();
}

/**
 * Has the browser ask "Leave site?" whenever `atRisk` says so. If the reader stays, `offer` can
 * show them the way to a file. Returns the way to stop.
 */
export function warnOnLeaving(atRisk: () => boolean, offer: () => void): () => void {
  const stopper = new AbortController();
  const onClick = ({ target }: Event): void => {
    if ((target as Element).closest?.('a')?.origin === location.origin) stayingOnSite();
  };
  const onLeave = (event: Event): void => {
    if (performance.now() < expectedUntil || !atRisk()) return;
    event.preventDefault();
    offer();
  };
  addEventListener('click', onClick, stopper);
  addEventListener('beforeunload', onLeave, stopper);
  return () => stopper.abort();
}
