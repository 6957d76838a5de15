/** A page's side of the service worker. */
import { messageSW } from 'workbox-window/messageSW.js';
import { siteUrl } from '../site/urls.ts';
import type { Failure, Question, Status } from './messages.ts';

/** Why nothing, or not everything, can be stored. */
export type Obstacle = Failure | 'unbuilt' | 'insecure' | 'blocked';

/** Empty under `npm run dev`. */
export function pageRelease(): string {
  return document.querySelector<HTMLMetaElement>('meta[name="framestep-release"]')?.content ?? '';
}

async function start(): Promise<ServiceWorkerRegistration> {
  const { serviceWorker } = navigator;
  // Offline, registering again would fail.
  const known = await serviceWorker.getRegistration(siteUrl(''));
  if (known?.active && known.scope === new URL(siteUrl(''), location.href).href) return known;
  const registration = await serviceWorker.register(siteUrl('sw.js'));
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active && worker.state !== 'redundant') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return registration;
}

/** Starts the worker if need be. */
export async function ask(kind: Question['kind'], urls: string[] = []): Promise<Status | Obstacle> {
  const release = pageRelease();
  if (!release) return 'unbuilt';
  if (!isSecureContext) return 'insecure';
  const worker = (await start().catch(() => undefined))?.active;
  return worker ? messageSW(worker, { kind, release, urls } satisfies Question) : 'blocked';
}
