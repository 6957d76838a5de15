/** A page comes from the host if it answers, and is then tied to its release for as long as it is open. */
import { notStoredPage } from './not-stored.ts';
import { fileAt, knownReleases, stampOf, urlOf } from './releases.ts';
import type { FetchEvent } from './scope.ts';
import { files, writeNote } from './storage.ts';

/** How long a stored page waits for a host that neither answers nor fails. */
const PATIENCE_MS = 3000;

interface Page {
  response: Response;
  release: string;
  /** Whether the host has just sent it. */
  fresh?: true;
}

async function fromHost(request: Request): Promise<Page> {
  const response = await fetch(request, { cache: 'no-cache' });
  const isHtml = response.headers.get('Content-Type')?.startsWith('text/html');
  const release = isHtml ? stampOf(await response.clone().text()) : '';
  return { response, release, fresh: true };
}

async function fromStorage(request: Request): Promise<Page | undefined> {
  const { origin, pathname, search } = new URL(request.url);
  for (const release of await knownReleases()) {
    const file = fileAt(release, request.url);
    const response = file && (await files.get(file.hash));
    if (!response) continue;
    // A page's relative links need the last slash.
    const lacksSlash = urlOf(file) === `${origin}${pathname}/`;
    return {
      response: lacksSlash ? Response.redirect(urlOf(file) + search) : response,
      release: release.id,
    };
  }
  return undefined;
}

export async function servePage({ request, resultingClientId }: FetchEvent): Promise<Response> {
  const asking = fromHost(request).catch(() => undefined);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  let page = await Promise.race([asking, patience]);
  if (!page || page.response.status >= 500) page = (await fromStorage(request)) ?? (await asking);
  if (!page) return notStoredPage();
  if (page.fresh && page.release) await writeNote('latest', page.release);
  await writeNote(`client/${resultingClientId}`, page.release);
  return page.response;
}
