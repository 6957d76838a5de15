/** Runs the built site's own search engine on its own index. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { RANKING } from '../../src/components/site/search-ranking.ts';
import { GLOSSARY } from '../../src/content/glossary.ts';
import { searchNamesOf } from '../../src/content/terms.ts';

const SITE = 'dist/site';

vi.stubGlobal('fetch', async (url) => new Response(readFileSync(SITE + url.split('?')[0])));
const pagefind = await import(resolve(SITE, 'pagefind/pagefind.js'));
await pagefind.options({ basePath: '/pagefind/', baseUrl: '/', ranking: RANKING });

async function topThree(query) {
  const { results } = await pagefind.search(query);
  return Promise.all(results.slice(0, 3).map(async ({ data }) => (await data()).url));
}

test('every name in the glossary finds its lesson in the top three', async () => {
  const misses = [];
  for (const entry of GLOSSARY) {
    for (const name of searchNamesOf(entry)) {
      const found = await topThree(name);
      if (!found.includes(`/lessons/${entry.lesson}/`)) misses.push(`${name}: ${found.join(' ')}`);
    }
  }
  expect(misses).toEqual([]);
});

test.each([
  ['hitboxes', 'box-collision'],
  ['aabb', 'box-collision'],
  ['bounding boxes', 'box-collision'],
  ['tunneling', 'box-collision'],
  ['fsm', 'states'],
  ['lerp', 'camera'],
  ['spritesheets', 'sprite-strips'],
  ['tilemap', 'tile-maps'],
  ['y sort', 'entities-and-depth'],
])('"%s" finds %s', async (query, lesson) => {
  expect(await topThree(query)).toContain(`/lessons/${lesson}/`);
});

test('"console.log" finds the syntax reference', async () => {
  expect(await topThree('console.log')).toContain('/reference/syntax/');
});
