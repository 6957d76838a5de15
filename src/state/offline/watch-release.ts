import { siteUrl } from '../site/urls.ts';
import { keepPage } from './keep-page.ts';
import type { Failure } from './messages.ts';
import { pageRelease } from './worker.ts';

/** Where site data is blocked, even naming it can throw. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

async function isOutdated(): Promise<boolean> {
  const response = await fetch(siteUrl('release.json'), { cache: 'no-store' });
  return (await response.json()).id !== pageRelease();
}

/** Has this page stored, and calls `onMissing` when a part of it cannot be loaded. */
export function watchRelease(onMissing: (why: Failure) => void): void {
  const workers = serviceWorkers();
  if (!pageRelease()) {
    // `npm start` and `npm run dev` use the same address.
    workers?.getRegistration().then((registration) => registration?.unregister());
    return;
  }

  addEventListener('vite:preloadError', async () => {
    if (!workers?.controller && (await isOutdated().catch(() => false))) onMissing('outdated');
  });
  if (!workers) return;
  workers.onmessage = ({ data }) => onMissing(data);
  const controlled = workers.controller !== null;
  addEventListener('load', () => keepPage(controlled));
}
