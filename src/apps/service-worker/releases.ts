/** A release is one build of the site. src/build/release.ts writes its list. */
import type { Failure } from '../../state/offline/messages.ts';
import { notes, readNote, SITE, writeNote } from './storage.ts';

export interface Listed {
  path: string;
  hash: string;
  bytes: number;
  /** Only a page has one. It is HTML. */
  title?: string;
  /** The paths of the files that it imports or links. */
  needs: string[];
}

export interface Release {
  id: string;
  files: Listed[];
}

export class Unavailable extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure);
    this.failure = failure;
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Unavailable) return error.failure;
  return (error as Error).name === 'QuotaExceededError' ? 'full' : 'offline';
}

/** The id in a page, or '' if it has none. */
export function stampOf(html: string): string {
  return /<meta name="framestep-release" content="(\w+)"/.exec(html)?.[1] ?? '';
}

/** The file at an address, whatever its query, and with or without a page's last slash. */
export function fileAt({ files }: Release, url: string): Listed | undefined {
  const path = new URL(url).pathname.slice(SITE.pathname.length);
  const spellings = [path, `${path}index.html`, `${path}/index.html`];
  return files.find((file) => spellings.includes(file.path));
}

export function urlOf({ path, title }: Listed): string {
  return SITE.href + (title ? path.replace(/index\.html$/, '') : path);
}

/** What the host has now. */
export async function hostRelease(): Promise<Release> {
  // The query gets past a CDN's copy.
  const response = await fetch(new URL(`release.json?${Date.now()}`, SITE), { cache: 'no-store' });
  if (!response.ok) throw new Unavailable('refused');
  return response.json();
}

async function load(id: string): Promise<Release> {
  const known = await notes.get(`release/${id}`);
  if (known) return known.json();
  const release = await hostRelease();
  if (release.id !== id) throw new Unavailable('outdated');
  await writeNote(`release/${id}`, JSON.stringify(release));
  return release;
}

const loaded = new Map<string, Promise<Release>>();

export function releaseNamed(id: string): Promise<Release> {
  const release = loaded.get(id) ?? load(id);
  loaded.set(id, release);
  release.catch(() => loaded.delete(id));
  return release;
}

export function forgetRelease(id: string): Promise<boolean> {
  loaded.delete(id);
  return notes.remove(`release/${id}`);
}

/** The best to use offline comes first: a whole one, and then the newer. */
export async function knownReleases(): Promise<Release[]> {
  const ids = (await notes.names('release/')).reverse();
  const best = [await readNote('latest'), await readNote('whole')];
  ids.sort((a, b) => best.indexOf(b) - best.indexOf(a));
  return Promise.all(ids.map(releaseNamed));
}
