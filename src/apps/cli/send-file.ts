/** Answers a request with a file. A whole class asks at once, so each is compressed only once. */
import { readFile, realpath, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { lookup } from 'mrmime';

/** Best first. Over plain HTTP, as in a classroom, browsers do not accept Brotli. */
const ENCODERS: Record<string, (bytes: Buffer) => Promise<Buffer>> = {
  // At the best quality, the first reader would wait many seconds for the editor's large files.
  br: (bytes) =>
    promisify(brotliCompress)(bytes, {
      params: { [constants.BROTLI_PARAM_QUALITY]: bytes.length < 600_000 ? 11 : 6 },
    }),
  gzip: promisify(gzip),
  identity: async (bytes) => bytes,
};
const COMPRESSIBLE = /^text\/|json|xml|wasm|ttf/;

/** By encoding and file. Requests that come while a body is being made wait for the same one. */
const bodies = new Map<string, { etag: string; body: Promise<Buffer> }>();

/** Rejects, having sent nothing, if there is no such file under `root`. */
export async function sendFile(
  root: string,
  { url = '/', headers }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const file = await fileAt(root, url);
  const type = lookup(file) ?? 'application/octet-stream';
  const accepted = COMPRESSIBLE.test(type) ? (headers['accept-encoding'] ?? '').split(/, */) : [];
  const encoding = Object.keys(ENCODERS).find((name) => accepted.includes(name)) ?? 'identity';

  // Looked at on each request, because the site may be rebuilt while it is served.
  const { size, mtimeMs } = await stat(file);
  const etag = `W/"${size}-${mtimeMs}"`;
  const caching = {
    ETag: etag,
    Vary: 'Accept-Encoding',
    // These files have a hash of their content in their names.
    'Cache-Control': url.startsWith('/_astro/') ? 'max-age=31536000, immutable' : 'no-cache',
  };
  if (headers['if-none-match'] === etag) return void response.writeHead(304, caching).end();

  const body = await bodyOf(file, encoding, etag);
  response.writeHead(200, {
    ...caching,
    'Content-Type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'Content-Length': body.length,
    ...(encoding !== 'identity' && { 'Content-Encoding': encoding }),
  });
  response.end(body);
}

async function fileAt(root: string, url: string): Promise<string> {
  const path = join(root, decodeURIComponent(url.split('?')[0]));
  if (!path.startsWith(root + sep)) throw new Error(`${url} is outside the site.`);
  // However a file is spelt, it gets one name, and so one place in memory.
  return realpath((await stat(path)).isDirectory() ? join(path, 'index.html') : path);
}

function bodyOf(file: string, encoding: string, etag: string): Promise<Buffer> {
  const key = `${encoding} ${file}`;
  const kept = bodies.get(key);
  if (kept?.etag === etag) return kept.body;
  const body = readFile(file).then(ENCODERS[encoding]);
  bodies.set(key, { etag, body });
  body.catch(() => bodies.delete(key));
  return body;
}
