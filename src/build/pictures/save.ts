/** Gives Node the parts of a page that the renderer uses, and saves what it draws of each lesson. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Canvas, Image, ImageData } from '@napi-rs/canvas';

const OUTPUT = 'src/content/pictures/lessons';
/** At this quality, WebP loses nothing. */
const LOSSLESS = 100;

/** Asked for WebGL, a page's canvas gives null where this one would throw. */
function pageCanvas(): object {
  const canvas = new Canvas(1, 1);
  const context = canvas.getContext('2d');
  return Object.assign(canvas, {
    dataset: {},
    getContext: (kind: string) => (kind === '2d' ? context : null),
  });
}

const { drawLessons } = await import(pathToFileURL(process.argv[2]).href);

Object.assign(globalThis, {
  document: { createElement: pageCanvas, body: { contains: () => false } },
  HTMLCanvasElement: Canvas,
  OffscreenCanvas: Canvas,
  HTMLImageElement: Image,
  Image,
  ImageData,
  // Each picture is one frame, so there is never a next.
  requestAnimationFrame: () => 0,
  cancelAnimationFrame: () => {},
});

const wasm = readFileSync(new URL(import.meta.resolve('@jitl/quickjs-wasmfile-release-sync/wasm')));
rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });
for await (const [id, picture] of drawLessons(await WebAssembly.compile(wasm))) {
  writeFileSync(join(OUTPUT, `${id}.webp`), await picture.encode('webp', LOSSLESS));
}
