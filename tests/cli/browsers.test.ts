/** Holds the site, the SCORM player, the exported game and the service worker to the oldest browsers. */
import { globSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  BUILD_TARGET,
  NEWEST_FEATURES,
  OLDEST_BROWSERS,
} from '../../src/components/check/browsers.ts';
import { builtInsMissingFrom, hasNewerSyntax, oldestWith } from '../support/compatibility.ts';

/** Libraries use these only after testing for them, or where a browser without them does no harm. */
const OPTIONAL = `
  ClipboardItem Clipboard.readText DataTransferItem.getAsFileSystemHandle Document.caretPositionFromPoint
  Document.caretRangeFromPoint Error.captureStackTrace Error.stackTraceLimit
  HTMLVideoElement.cancelVideoFrameCallback HTMLVideoElement.requestVideoFrameCallback Intl.Segmenter
  JSON.isRawJSON Navigator.connection Navigator.gpu Navigator.userAgentData Symbol.asyncDispose
  Symbol.dispose Uint8Array.fromBase64 Window.cancelIdleCallback Window.clearImmediate
  Window.requestIdleCallback Window.setImmediate`;
/** Libraries have methods of their own with these names. */
const NAMESAKES = `
  ArrayBuffer.resize EventTarget.when FileSystemEntry.copyTo HTMLInputElement.capture Iterator.toArray
  MediaSource.handle SharedArrayBuffer.grow Uint8Array.fromHex Uint8Array.toHex`;
const namesIn = (list) => list.trim().split(/\s+/);
const IN_LIBRARIES = namesIn(`${OPTIONAL} ${NAMESAKES}`);

const read = (path) => readFileSync(path, 'utf8');
const missingIn = builtInsMissingFrom(OLDEST_BROWSERS);

/** Each different script, with a file that holds it. */
function builtScripts() {
  const scripts = new Map(globSync('dist/site/**/*.js').map((path) => [read(path), path]));
  for (const path of globSync('dist/site/**/*.html')) {
    for (const [, tag, code] of read(path).matchAll(
      /<script\b((?:"[^"]*"|[^>"])*)>(.*?)<\/script>/gs,
    ))
      if (!tag.includes('json')) scripts.set(code, path);
  }
  const [, worker] = /script:["`](H4sI[\w+/=]+)/.exec(read('dist/site/game/player.html'));
  return scripts.set(
    String(gunzipSync(Buffer.from(worker, 'base64'))),
    'the exported game’s worker',
  );
}

test('no built script needs a newer browser', async () => {
  const faults = [];
  for (const [code, path] of builtScripts()) {
    const newer = hasNewerSyntax(code, BUILD_TARGET);
    for (const name of missingIn(code))
      if (!IN_LIBRARIES.includes(name)) faults.push(`${path}: ${name}`);
    if (await newer) faults.push(`${path}: syntax`);
  }
  expect(faults).toEqual([]);
}, 180_000);

test('our own code does not use what is excused in libraries', () => {
  const exclude = [
    'src/{build,cli,content}/**',
    '**/*.d.ts',
    'src/sandbox/{guest/**,threads/node*}',
  ];
  const faults = globSync('src/**/*.{ts,tsx}', { exclude }).flatMap((path) =>
    missingIn(read(path), path)
      .filter((name) => namesIn(OPTIONAL).includes(name))
      .map((name) => `${path}: ${name}`),
  );
  expect(faults).toEqual([]);
});

test.each([
  ['Array.fromAsync(parts)', 'Array.fromAsync'],
  ['globalThis.Promise.try(work)', 'Promise.try'],
  ['mine.union(theirs)', 'Set.union'],
  ['scores.values().map(double)', 'Iterator.map'],
  ['new Float16Array(4)', 'Float16Array'],
  ['requestIdleCallback(work)', 'requestIdleCallback'],
])('%s is found', (code, name) => {
  expect(missingIn(code).join()).toContain(name);
});

test('what is found depends on the browsers', async () => {
  const code = 'Map.groupBy(all, kindOf)';
  expect(missingIn(code)).toEqual([]);
  expect(builtInsMissingFrom({ safari: 17.3 })(code)).toContain('Map.groupBy');
  expect(await hasNewerSyntax('{ using file = open() }', BUILD_TARGET)).toBe(true);
});

test('the device check passes from exactly the stated versions', () => {
  for (const [browser, version] of Object.entries(OLDEST_BROWSERS)) {
    expect(oldestWith(Object.keys(NEWEST_FEATURES), browser), browser).toBe(version);
    expect(read('docs/hosting.md')).toMatch(new RegExp(`${browser}.*\\| ${version} \\|`, 'i'));
  }
});
