/** Each trial does the real thing once. It gives a line for a pass, and throws for a failure. */
import { deleteDB, openDB } from 'idb';
import { artOf } from '../../content/art/index.ts';
import { newId } from '../../documents/entry.ts';
import type { Lab } from '../../documents/lab.ts';
import { inputsOf, takeOf } from '../../documents/scenario.ts';
import { runTake } from '../../engine/take.ts';
import { createBrowserRunner } from '../../sandbox/threads/browser.ts';
import { OBSTACLES } from '../../state/offline/obstacles.ts';
import { ask } from '../../state/offline/worker.ts';
import { BROWSERS_IN_WORDS, NEWEST_FEATURES } from './browsers.ts';

/** A failure that already says what to do. */
export class Explained extends Error {}

export interface Trial {
  name: string;
  /** Whether lessons are of no use without it. */
  essential: boolean;
  attempt(lab: Lab, canvas: HTMLCanvasElement): Promise<string>;
  /** What a failure means, and what to do. */
  advice: string;
}

async function run(lab: Lab): Promise<string> {
  const runner = createBrowserRunner();
  const { fault } = await runTake(runner, takeOf(lab), inputsOf(lab.demo ?? [])).finally(() =>
    runner.close(),
  );
  if (fault) throw new Error(fault.message);
  return 'Labs and marking will work.';
}

async function draw(lab: Lab, canvas: HTMLCanvasElement): Promise<string> {
  const { Stage } = await import('../../render/stage.ts');
  const stage = await Stage.create(canvas, lab, artOf(lab.view));
  const trace = { queries: [], shapes: [], watches: [], logs: [] };
  stage.fit(canvas.clientWidth);
  stage.draw({ frame: { ...takeOf(lab).start, trace }, overlays: [] });
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data;
  if (new Set(new Uint32Array(pixels?.buffer ?? [])).size < 2) {
    throw new Error('The picture came out blank.');
  }
  return canvas.dataset.renderer === 'webgl'
    ? 'Games are drawn with the graphics card.'
    : 'Games are drawn without a graphics card, which is enough.';
}

/** In a database of its own, so that no one's work is touched. */
async function save(): Promise<string> {
  const name = 'framestep-check';
  const open = () => openDB(name, 1, { upgrade: (fresh) => fresh.createObjectStore('notes') });
  const note = newId();
  const writing = await open();
  await writing.put('notes', note, note).finally(() => writing.close());
  const reading = await open();
  const read = await reading.get('notes', note).finally(() => reading.close());
  await deleteDB(name);
  if (read !== note) throw new Error('What was saved could not be read back.');
  return 'Work is saved in this browser as students type.';
}

async function store(): Promise<string> {
  const outcome = await ask('keep', [location.href]);
  if (typeof outcome === 'string') throw new Explained(OBSTACLES[outcome]);
  return outcome.whole
    ? 'The whole course is stored on this device.'
    : 'Pages that have been opened will work with no connection.';
}

async function recent(): Promise<string> {
  const lacking = Object.keys(NEWEST_FEATURES).filter((name) => !NEWEST_FEATURES[name]());
  if (lacking.length > 0) throw new Error(`It lacks ${lacking.join(' and ')}.`);
  return 'This browser is new enough.';
}

export const TRIALS: Trial[] = [
  {
    name: 'Browser',
    essential: true,
    attempt: recent,
    advice: `This browser is too old, so some pages will fail. Update it to at least ${BROWSERS_IN_WORDS}.`,
  },
  {
    name: 'Run code',
    essential: true,
    attempt: run,
    advice:
      'Labs and marking will not work. Update the browser, or try another. If that does not help, ' +
      'ask IT staff to allow WebAssembly, web workers and `.wasm` files for this site.',
  },
  {
    name: 'Draw',
    essential: true,
    attempt: draw,
    advice:
      'Games will have no picture. Update the browser, and turn off any extension that blocks ' +
      'images or canvases for this site.',
  },
  {
    name: 'Save',
    essential: false,
    attempt: save,
    advice:
      'Work will be lost when the tab closes, so have students press **Download my work** before ' +
      'they leave. To fix it, free some space, or ask IT staff to allow site data for this site.',
  },
  { name: 'Work offline', essential: false, attempt: store, advice: OBSTACLES.blocked },
];
