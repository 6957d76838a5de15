/** Gets a release's files from the host, and stores only those that really are that release's. */
import { copyResponse } from 'workbox-core';
import { hostRelease, type Listed, type Release, stampOf, Unavailable, urlOf } from './releases.ts';
import { files } from './storage.ts';

const AT_ONCE = 4;

async function isGenuine(response: Response, file: Listed, { id }: Release): Promise<boolean> {
  if (!response.ok) return false;
  // Some hosts and school filters add to pages, so a page goes by its stamp.
  if (file.title) return stampOf(await response.text()) === id;
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0'));
  return hex.join('').startsWith(file.hash);
}

/** Gives nothing if the host has something else at the file's address. */
export async function download(file: Listed, release: Release): Promise<Response | undefined> {
  // The browser's own cache first, so that what a page has loaded is not fetched twice.
  for (const cache of ['force-cache', 'reload'] as const) {
    const response = await fetch(urlOf(file), { cache });
    // The copy has no address of its own, so it can stand for any file with the same content.
    if (await isGenuine(response.clone(), file, release)) return copyResponse(response);
  }
  return undefined;
}

export async function refuseIfOutdated(id: string): Promise<void> {
  if ((await hostRelease()).id !== id) throw new Unavailable('outdated');
}

/** Stores those that are not stored yet. It stops at the first failure, and keeps what it got. */
export async function store(wanted: Listed[], release: Release, stop?: AbortSignal): Promise<void> {
  const stored = new Set(await files.names());
  const byHash = new Map(wanted.map((file) => [file.hash, file]));
  const queue = [...byHash.values()].filter(({ hash }) => !stored.has(hash));
  const errors: unknown[] = [];

  async function work(): Promise<void> {
    for (let file = queue.shift(); file && errors.length === 0; file = queue.shift()) {
      const response = await download(file, release);
      stop?.throwIfAborted();
      if (!response) {
        await refuseIfOutdated(release.id);
        throw new Unavailable('refused');
      }
      await files.put(file.hash, response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((e) => errors.push(e))));
  if (errors.length > 0) throw errors[0];
}

/** Stores files and all that they need. Pages go last, so that a stored page is one that works. */
export async function storeWithNeeds(wanted: Listed[], release: Release): Promise<void> {
  const all = new Set(wanted);
  for (const { needs } of all) {
    for (const file of release.files) if (needs.includes(file.path)) all.add(file);
  }
  const pages = wanted.filter(({ title }) => title);
  const parts = [...all].filter(({ title }) => !title);
  await store(parts, release);
  await store(pages, release);
}
