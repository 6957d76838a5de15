/** Storing the whole course, and clearing away what is no longer needed. */

import type { Failure, Status } from '../../state/offline/messages.ts';
import { store } from './download.ts';
import { failureOf, forgetRelease, knownReleases, type Release } from './releases.ts';
import { scope } from './scope.ts';
import { files, notes, readNote, writeNote } from './storage.ts';

let job: { stop: AbortController; done: Promise<void> } | undefined;
let failure: Failure | undefined;

/** The release that was whole before stays in use offline until this one is. */
export function storeCourse(release: Release): Promise<void> {
  if (job) return job.done;
  const stop = new AbortController();
  async function run(): Promise<void> {
    await writeNote('wanted', '');
    await store(release.files, release, stop.signal);
    stop.signal.throwIfAborted();
    await writeNote('whole', release.id);
    await tidy();
  }
  failure = undefined;
  const done = run()
    .catch((error) => {
      if (!stop.signal.aborted) failure = failureOf(error);
    })
    .finally(() => {
      if (job?.stop === stop) job = undefined;
    });
  job = { stop, done };
  return done;
}

/** Finishes a download that was cut short, or brings the stored course up to date. */
export async function resumeCourse(release: Release): Promise<void> {
  const [wanted, latest, whole] = await Promise.all(['wanted', 'latest', 'whole'].map(readNote));
  if (wanted !== undefined && release.id === latest && latest !== whole) await storeCourse(release);
}

export async function removeCourse(): Promise<void> {
  job?.stop.abort();
  job = undefined;
  failure = undefined;
  await notes.remove('wanted');
  await notes.remove('whole');
  await files.clear();
}

export async function statusOf(release: Release): Promise<Status> {
  // Read first: a job that ends meanwhile must not look like one that stopped short.
  const now = { busy: job !== undefined, failure };
  const stored = new Set(await files.names());
  const sizes = [...new Map(release.files.map(({ hash, bytes }) => [hash, bytes]))];
  return {
    ...now,
    bytes: sizes.reduce((sum, [, bytes]) => sum + bytes, 0),
    storedBytes: sizes.reduce((sum, [hash, bytes]) => sum + (stored.has(hash) ? bytes : 0), 0),
    wanted: (await readNote('wanted')) !== undefined,
    whole: (await readNote('whole')) !== undefined,
  };
}

async function releasesInUse(): Promise<Set<string | undefined>> {
  const ids = new Set([await readNote('latest'), await readNote('whole')]);
  for (const client of await notes.names('client/')) {
    if (await scope.clients.get(client)) ids.add(await readNote(`client/${client}`));
    else await notes.remove(`client/${client}`);
  }
  return ids;
}

/** Drops each release that no open page uses, unless it has the only copy of a visited page. */
export async function tidy(): Promise<void> {
  // In this order, so that nothing which arrives meanwhile looks unused.
  const stored = new Set(await files.names());
  const releases = await knownReleases();
  const inUse = await releasesInUse();
  const whole = await readNote('whole');

  const covered = new Set<string>();
  for (const { id, files: listed } of releases) {
    const pages = listed.filter(({ title, hash }) => title && stored.has(hash));
    const needed = !whole && pages.some(({ path }) => !covered.has(path));
    for (const { path } of pages) covered.add(path);
    if (!needed && !inUse.has(id)) await forgetRelease(id);
  }
  for (const release of await knownReleases()) {
    for (const { hash } of release.files) stored.delete(hash);
  }
  await Promise.all([...stored].map(files.remove));
}
