/** The worker's two caches. A browser stops an idle worker, so all that it knows is in these. */

/** The site's address. Several copies of the site can share a host, each with its own caches. */
export const SITE = new URL('./', location.href);

const keyOf = (name: string): string => new URL(name, SITE).href;

function store(kind: 'files' | 'notes') {
  const cacheName = `framestep-${kind}-1:${SITE.pathname}`;
  return {
    get: (name: string): Promise<Response | undefined> =>
      caches.match(keyOf(name), { cacheName, ignoreVary: true }),
    put: async (name: string, response: Response): Promise<void> =>
      (await caches.open(cacheName)).put(keyOf(name), response),
    remove: async (name: string): Promise<boolean> =>
      (await caches.open(cacheName)).delete(keyOf(name), { ignoreVary: true }),
    clear: (): Promise<boolean> => caches.delete(cacheName),
    /** What follows the prefix in the names that have it, oldest first. */
    async names(prefix = ''): Promise<string[]> {
      const start = keyOf(prefix);
      const urls = (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
      return urls.filter((url) => url.startsWith(start)).map((url) => url.slice(start.length));
    },
  };
}

/** By the hash of their content, so that releases share what has not changed. */
export const files = store('files');

/**
 * - `release/<id>`: that release's list of files
 * - `client/<id>`: the release of an open page, or of one of its workers
 * - `latest`: the release that the host last sent
 * - `wanted`: present once the reader has asked for the whole course
 * - `whole`: the last release to be stored whole
 */
export const notes = store('notes');

export async function readNote(name: string): Promise<string | undefined> {
  return (await notes.get(name))?.text();
}

export function writeNote(name: string, text: string): Promise<void> {
  return notes.put(name, new Response(text));
}
