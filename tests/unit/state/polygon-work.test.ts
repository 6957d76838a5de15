import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { getLab } from '../../../src/content/catalogue.ts';
import { LabModel } from '../../../src/state/lab/lab-model.ts';
import { openShare } from '../../../src/state/lab/open-share.ts';
import { shareOf } from '../../../src/state/lab/share-of.ts';
import { Source } from '../../../src/state/lab/source.ts';
import { hold, players } from '../../support/sandbox.ts';
import { typecheck } from '../../support/typecheck.ts';

afterEach(() => vi.unstubAllGlobals());

const lab = getLab('template-platformer');

/** The platformer template as it was saved when it had the polygon collider. */
const sample = JSON.parse(readFileSync('tests/samples/own-assignment-1.json', 'utf8'));
const saved = sample.exercises[0].own.files;

/** On this ramp a polygon's feet rest at 24, and a box's at 18. */
async function restingY(files) {
  const level = { rows: ['../', './#', '###'] };
  const scenario = { lab: lab.id, files, level, player: { x: 24, y: 0 }, inputs: [hold(30)] };
  return (await players(scenario)).at(-1).y;
}

async function opened(files) {
  vi.stubGlobal('fetch', async (url) => Response.json(getLab(/([\w-]+)\.json/.exec(url)[1])));
  const model = new LabModel(lab, new Source(lab), {});
  const share = { ...shareOf(model, model.playback.clipToShare()), files };
  return (await openShare(JSON.stringify(share))).model.source.program.value;
}

test('a lab saved with the polygon collider still runs on it, with nothing underlined', async () => {
  const program = new Source(lab).programFrom(saved);
  expect(await restingY(program)).toBeCloseTo(24);
  expect(typecheck(program)).toEqual([]);
});

test.each(['collide.ts', 'normals.ts', 'body.ts', 'ray.ts', 'solids.ts', 'sweep.ts'])(
  "a link that changed only the polygon collider's %s runs on that collider",
  async (file) => {
    const files = { [file]: `${saved[file]}// Changed.\n` };
    const program = await opened(files);
    expect(program).toMatchObject(files);
    expect(await restingY(program)).toBeCloseTo(24);
  },
);

test('a link that changed update.ts, or the box collider, runs on the box collider', async () => {
  const files = { 'update.ts': saved['update.ts'], 'collide.ts': `${lab.program['collide.ts']}\n` };
  expect(await restingY(await opened(files))).toBeCloseTo(18);
});
