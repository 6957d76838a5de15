import { beforeEach, expect, test, vi } from 'vitest';
import { getLab } from '../../../src/content/catalogue.ts';
import { setConstants } from '../../../src/program/constants.ts';
import { findTunables } from '../../../src/program/tunables.ts';

const READER = '../../../src/program/read-outline.ts';
const lab = getLab('dash');
const [SPEED, FRICTION] = ['DASH_SPEED', 'DASH_FRICTION'].map((name) => ({
  file: 'states.ts',
  name,
}));
const moved = {
  'states.ts': `// Mine.\n${setConstants(lab.program, { DASH_SPEED: 9 })['states.ts']}`,
};

/** As on a page that has just opened. */
async function newSource() {
  vi.resetModules();
  const { Source } = await import('../../../src/state/lab/source.ts');
  return new Source(lab);
}

beforeEach(() => vi.doUnmock(READER));

test('sliders show and work at once, even if the parser never arrives', async () => {
  vi.doMock(READER, () => Promise.reject(new Error('offline')));
  const source = await newSource();
  expect(source.outline.value.tunables).toEqual(findTunables(lab.program));
  source.tune([[SPEED, '10.5']]);
  await vi.dynamicImportSettled();
  source.tune([
    [FRICTION, '1'],
    [SPEED, '2'],
  ]);
  const expected = setConstants(lab.program, { DASH_SPEED: 2, DASH_FRICTION: 1 });
  expect(source.program.value).toEqual(expected);
  expect(source.outline.value.tunables).toEqual(findTunables(expected));
  expect(source.refusal.value).toBeUndefined();
});

test('a slider moved before saved code has been read changes the right text', async () => {
  const source = await newSource();
  source.load(moved);
  source.tune([[FRICTION, '1']]);
  const expected = setConstants({ ...lab.program, ...moved }, { DASH_FRICTION: 1 });
  await vi.waitFor(() => expect(source.program.value).toEqual(expected), 30_000);
  expect(source.outline.value.tunables).toEqual(findTunables(expected));
});

test('without the parser, a slider leaves saved code alone and says why', async () => {
  vi.doMock(READER, () => Promise.reject(new Error('offline')));
  const source = await newSource();
  source.load(moved);
  source.tune([[FRICTION, '1']]);
  await vi.waitFor(() => expect(source.refusal.value).toContain('could not load'), 30_000);
  expect(source.program.value).toEqual({ ...lab.program, ...moved });
});
