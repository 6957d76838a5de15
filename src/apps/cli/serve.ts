import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { compressOnce } from './compress-once.ts';
import { UsageError } from './usage-error.ts';

const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));

export async function serve({ port, host }: { port: number; host?: string | true }): Promise<void> {
  const notFoundPath = join(SITE, '404.html');
  if (!existsSync(notFoundPath))
    throw new UsageError('The site is not built. Run `npm run build`.');
  const notFound = readFileSync(notFoundPath);

  const site = new Hono()
    .use(async (context, next) => {
      // A part of a file would be compressed and kept like a whole one.
      context.req.raw.headers.delete('Range');
      await next();
      // These files have a hash of their content in their names.
      const hashed = context.req.path.startsWith('/_astro/') && context.res.status < 400;
      context.header('Cache-Control', hashed ? 'max-age=31536000, immutable' : 'no-cache');
    })
    .use(compressOnce, etag({ weak: true }), serveStatic({ root: SITE }))
    .notFound((context) =>
      context.body(notFound, 404, { 'Content-Type': 'text/html; charset=utf-8' }),
    );
  const server = createAdaptorServer(site);
  server.listen(port, host === true ? undefined : (host ?? '127.0.0.1'));
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port or PORT.`);
  });

  const { port: chosen } = server.address() as AddressInfo;
  const names = host === true ? ['localhost', ...networkAddresses()] : [host ?? 'localhost'];
  for (const name of names) console.log(`Framestep is at http://${name}:${chosen}/`);
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
