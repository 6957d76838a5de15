import { knownReleases, urlOf } from './releases.ts';
import { files } from './storage.ts';

/** Stands in for a page that cannot be had. It needs no other file, and links the pages that can. */
export async function notStoredPage(): Promise<Response> {
  const stored = new Set(await files.names());
  const links = (await knownReleases())
    .flatMap((release) => release.files)
    .filter(({ title, hash }) => title && stored.has(hash))
    .map((page) => `<li><a href="${urlOf(page)}">${page.title}</a></li>`);
  const list = `<h2>Pages that work now</h2><ul>${[...new Set(links)].join('')}</ul>`;

  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Not stored | Framestep</title>
<style>
  html { color-scheme: light dark; color: light-dark(#2a1b33, #fff6e8); background: light-dark(#fffbf3, #1b1524) }
  main { max-width: 40rem; margin: 3rem auto; padding: 0 1rem; font: 1.05rem / 1.6 system-ui, sans-serif }
  h1 { line-height: 1.2 }
  a { color: light-dark(#ad4023, #fbab5a) }
</style>
<main>
  <h1>This page is not stored on this device</h1>
  <p>Framestep cannot be reached just now. Your saved work is not affected.
  Check the connection, then reload this page.</p>
  <p>To have every page next time, choose <b>Use offline</b> in the list of lessons while you are online.</p>
  ${links.length > 0 ? list : ''}
</main>
</html>`;
  return new Response(html, { status: 503, headers: { 'Content-Type': 'text/html' } });
}
