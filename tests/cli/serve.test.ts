import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BIN, framestep, scratchFolder, serve } from './command.ts';

/** The built command on its own, with no packages and no site. */
function copyCommand() {
  const folder = scratchFolder();
  cpSync(dirname(BIN), join(folder, 'cli'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return { bin: join(folder, 'cli', basename(BIN)), site: join(folder, 'site') };
}

/** The response as it is sent. `fetch` would tidy the path and unpack the body. */
async function ask({ hostname, port }, path, headers = {}) {
  const [response] = await once(get({ hostname, port, path, headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const assetLike = (pattern) =>
  `/_astro/${readdirSync('dist/site/_astro').find((name) => pattern.test(name))}`;

test('every listed lesson is served, with its lab', async () => {
  const home = await serve();
  const { lessons } = JSON.parse(framestep(['list', '--json']).stdout);
  expect(lessons).not.toEqual([]);
  for (const { id, url } of lessons) {
    const response = await fetch(new URL(url, home));
    expect(response.headers.get('content-type')).toContain('text/html');
    expect(await response.text()).toContain(`data-lab="${id}"`);
  }
});

test('pages are checked on each visit, and hashed files are kept', async () => {
  const home = await serve();
  const page = await fetch(home);
  const asset = await fetch(new URL(assetLike(/\.wasm$/), home));

  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect(asset.headers.get('cache-control')).toContain('immutable');
  expect(asset.headers.get('content-type')).toBe('application/wasm');
  const again = await fetch(home, { headers: { 'If-None-Match': page.headers.get('etag') } });
  expect(again.status).toBe(304);
});

test.each([
  ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
  ['gzip, deflate', 'gzip', gunzipSync],
  ['br;q=0, gzip', 'gzip', gunzipSync],
])('a browser that accepts %s gets pages, code and wasm as %s', async (accepts, sent, unpack) => {
  const home = await serve();
  for (const path of [
    '/index.html',
    '/labs/dash.json',
    ...[/^ts\.worker/, /\.wasm$/].map(assetLike),
  ]) {
    const file = readFileSync(`dist/site${path}`);
    const { headers, body } = await ask(home, path, { 'Accept-Encoding': accepts });
    expect(headers).toMatchObject({ 'content-encoding': sent, vary: 'Accept-Encoding' });
    expect(headers['content-type']).toBe((await ask(home, path)).headers['content-type']);
    expect(body.length).toBeLessThan(file.length * 0.7);
    expect(unpack(body).equals(file)).toBe(true);
  }
});

test.each([
  ['a font that is compressed already', /\.woff2$/, { 'Accept-Encoding': 'gzip, br' }],
  ['code, for a client that accepts no encoding', /\.js$/, {}],
  ['code, for a client that asks for a backwards range', /\.js$/, { Range: 'bytes=9-2' }],
])('%s is sent as it is', async (_, pattern, asked) => {
  const { status, headers, body } = await ask(await serve(), assetLike(pattern), asked);
  expect([status, headers['content-encoding']]).toEqual([200, undefined]);
  expect(body.equals(readFileSync(`dist/site${assetLike(pattern)}`))).toBe(true);
});

test('thirty browsers that open the editor at once cost one compression', async () => {
  const log = join(scratchFolder(), 'compressed.txt');
  const spy = `
    import { appendFileSync } from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    import zlib from 'node:zlib';
    const { gzip } = zlib;
    zlib.gzip = (bytes, done) => {
      appendFileSync(${JSON.stringify(log)}, bytes.length + ' ');
      gzip(bytes, done);
    };
    syncBuiltinESMExports();`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(spy)}` };
  const home = await serve(['--port', '0'], { env });

  const path = assetLike(/^ts\.worker/);
  const file = readFileSync(`dist/site${path}`);
  const answers = await Promise.all(
    Array.from({ length: 30 }, () => ask(home, path, { 'Accept-Encoding': 'gzip, deflate' })),
  );
  expect(answers.filter(({ body }) => gunzipSync(body).equals(file))).toHaveLength(30);
  expect(readFileSync(log, 'utf8')).toBe(`${file.length} `);
});

test.each([
  '/no-such-page/',
  '/_astro/',
  '/../cli/framestep.js',
  '/..%2fcli%2fframestep.js',
  '/%E0%A4%A',
  '/%00',
])('%s gets the 404 page', async (path) => {
  const { status, body } = await ask(await serve(), path);
  expect(status).toBe(404);
  expect(String(body)).toContain('<title>404');
});

test('PORT chooses the port, and --host the address', async () => {
  const home = await serve(['--host', '127.0.0.1'], { env: { PORT: '0' } });
  expect(home.hostname).toBe('127.0.0.1');
  expect(home.port).not.toBe('4321');
  expect((await fetch(home)).status).toBe(200);
});

test('a port in use exits with 1 and says what to do', async () => {
  const { port } = await serve();
  const { status, stderr } = framestep(['serve', '--port', port]);
  expect(status).toBe(1);
  expect(stderr).toBe(`Port ${port} is in use. Choose another with --port or PORT.\n`);
});

test('with no site, it exits with 2 and says how to build one', () => {
  const { status, stderr } = framestep(['serve', '--port', '0'], copyCommand().bin);
  expect(status).toBe(2);
  expect(stderr).toContain('npm run build');
});

test('a site that is rebuilt while it is served shows its new files', async () => {
  const { bin, site } = copyCommand();
  mkdirSync(site);
  writeFileSync(join(site, '404.html'), 'Not found');
  writeFileSync(join(site, 'old.html'), 'Old');
  writeFileSync(join(site, 'index.html'), 'First');
  const home = await serve(['--port', '0'], { bin });
  expect(await (await fetch(home)).text()).toBe('First');

  writeFileSync(join(site, 'index.html'), 'Second');
  expect(await (await fetch(home)).text()).toBe('Second');
  rmSync(join(site, 'old.html'));
  writeFileSync(join(site, 'new.html'), 'New');
  expect((await fetch(new URL('old.html', home))).status).toBe(404);
  expect(await (await fetch(new URL('new.html', home))).text()).toBe('New');
});
