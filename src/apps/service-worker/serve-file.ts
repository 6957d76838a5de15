/** A page gets the files of its own release, or else is told why it cannot. */
import { download, refuseIfOutdated } from './download.ts';
import { failureOf, fileAt, knownReleases, releaseNamed } from './releases.ts';
import { type FetchEvent, scope } from './scope.ts';
import { files, readNote, writeNote } from './storage.ts';

/** The release of whoever is asking, or '' for a page that is not part of one. */
async function askerOf({ clientId, resultingClientId, request }: FetchEvent): Promise<string> {
  const id = await readNote(`client/${clientId}`);
  if (id === undefined) {
    // A page's worker is unknown if it started before this one did, and in some browsers always.
    if ((await scope.clients.get(clientId))?.type === 'window') return '';
    return (await knownReleases()).find((release) => fileAt(release, request.url))?.id ?? '';
  }
  if (resultingClientId) await writeNote(`client/${resultingClientId}`, id);
  return id;
}

async function fileFor(event: FetchEvent, id: string): Promise<Response> {
  const release = await releaseNamed(id);
  const file = fileAt(release, event.request.url);
  // This is the browser fetching a link ahead of a click.
  if (file?.title) return fetch(event.request).catch(() => Response.error());
  if (file) {
    const stored = await files.get(file.hash);
    if (stored) return stored;
    const response = await download(file, release);
    if (response) {
      event.waitUntil(files.put(file.hash, response.clone()));
      return response;
    }
  }
  if (file || event.request.url.endsWith('.json')) await refuseIfOutdated(id);
  return fetch(event.request);
}

export async function serveFile(event: FetchEvent): Promise<Response> {
  const id = await askerOf(event);
  if (!id) return fetch(event.request);
  return fileFor(event, id).catch(async (error) => {
    const failure = failureOf(error);
    // With no room, or no list from the host, the site works as it does without a worker.
    if (failure === 'full' || failure === 'refused') return fetch(event.request);
    const minor = ['font', 'image'].includes(event.request.destination);
    if (!minor) (await scope.clients.get(event.clientId))?.postMessage(failure);
    return Response.error();
  });
}
