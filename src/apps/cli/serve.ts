import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from './usage-error.ts';

const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));

export async function serve({ port, host }: { port: number; host?: string | true }): Promise<void> {
  const notFoundPath = join(SITE, '404.html');
  if (!existsSync(notFoundPath))
    throw new UsageError('The site is not built. Run `npm run build`.');
  const notFound = readFileSync(notFoundPath);

  // Loading Node's HTTP code would add a fifth to the time that every other command takes to start.
  const { createSiteServer } = await import('./site-server.ts');
  const server = createSiteServer(SITE, notFound);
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
