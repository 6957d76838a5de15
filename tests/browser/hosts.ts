/** Web servers that a test can change, break and listen to. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { test as base, expect } from './support.ts';

export const test = base.extend({
  serviceWorkers: 'allow',

  /** Starts a server on an origin of its own, and gives that origin. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  listen: async ({}, use) => {
    const servers = [];
    await use(async (handler) => {
      const server = createServer(handler).listen(0, '127.0.0.1');
      servers.push(server);
      await once(server, 'listening');
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  /** Serves a built site. It forbids caching, so only the service worker can make a page work offline. */
  host: async ({ listen }, use) => {
    const host = {
      folder: 'dist/site',
      base: '/',
      asked: [],
      missing: [],
      /** Whether the connection breaks for this path. */
      drops: (_path) => false,
      /** Whether it is left with no answer. */
      stalls: (_path) => false,
      goDown() {
        host.drops = () => true;
      },
      comeBack() {
        host.drops = () => false;
      },
    };
    host.origin = await listen((request, response) => {
      const path = request.url;
      if (host.drops(path)) return request.socket.destroy();
      if (host.stalls(path)) return undefined;
      host.asked.push(path);
      const refuse = () => {
        host.missing.push(path);
        response.writeHead(404).end();
      };
      if (!path.startsWith(host.base)) return refuse();
      request.url = path.slice(host.base.length - 1);
      return sirv(host.folder, { dev: true })(request, response, refuse);
    });
    await use(host);
  },
});

/** The same with `baseURL` at that host, for pages whose requests are meant to fail. */
export const hostedTest = test.extend({
  baseURL: ({ host }, use) => use(host.origin),
  page: async ({ context }, use) => use(await context.newPage()),
});

/** Waits until the service worker has the open page, and all that it has loaded. */
export function untilStored(page) {
  const unstored = async () => {
    const home = (await navigator.serviceWorker.ready).scope;
    const id = document.querySelector('meta[name="framestep-release"]').content;
    const list = await caches.match(`${home}release/${id}`);
    if (!list) return ['the list of files'];
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    const urls = [`${location.origin}${location.pathname}index.html`, ...loaded];
    const missing = [];
    for (const { path, hash } of (await list.json()).files) {
      if (urls.includes(home + path) && !(await caches.match(home + hash))) missing.push(path);
    }
    return missing;
  };
  return expect.poll(() => page.evaluate(unstored)).toEqual([]);
}

export async function storeCourse(page, base = '/') {
  await page.goto(`${base}offline/`);
  await page.getByRole('button', { name: 'Make available offline' }).click();
  await expect(page.getByText('The whole course is stored on this device.')).toBeVisible({
    timeout: 90_000,
  });
}

export async function searchFor(page, words) {
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(words);
  return page.locator('dialog a[href*="/lessons/"]').first();
}

/** Opens Monaco, and waits for its TypeScript worker to find a mistake. */
export async function useEditor(page, lab) {
  await lab.focusEditor();
  await page.keyboard.press('Control+Home');
  await page.keyboard.insertText("export const wrong: number = 'text';\n");
  await expect(lab.root.locator('.squiggly-error').first()).toBeAttached();
}
