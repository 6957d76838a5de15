import { afterEach, expect, test, vi } from 'vitest';
import { exerciseIds, getExercise, getLab } from '../../../src/content/catalogue.ts';
import { setConstants } from '../../../src/program/constants.ts';
import { Attempt } from '../../../src/state/lab/attempt.ts';
import { LabModel } from '../../../src/state/lab/lab-model.ts';
import { openShare } from '../../../src/state/lab/open-share.ts';
import { shareOf } from '../../../src/state/lab/share-of.ts';
import { Source } from '../../../src/state/lab/source.ts';

afterEach(() => vi.unstubAllGlobals());

const share = (model) => shareOf(model, model.playback.clipToShare());

function send(model) {
  vi.stubGlobal('fetch', async () => Response.json(model.source.lab));
  return openShare(JSON.stringify(share(model)));
}

async function sharedDash() {
  const lab = getLab('dash');
  const sent = setConstants(lab.program, { DASH_SPEED: 9 });
  const theirs = new LabModel(lab, new Source(lab), {});
  theirs.source.edit(sent);
  const { model } = await send(theirs);
  return { sent, theirs, model, source: model.source };
}

test("Reset on a shared link goes back to the sender's version", async () => {
  const { sent, source } = await sharedDash();
  expect(source.edited.value).toBe(false);
  source.edit(setConstants(sent, { DASH_SPEED: 3 }));
  source.reset();
  expect(source.program.value).toEqual(sent);
  expect(source.changedFiles.value).toHaveLength(1);
});

test("a reset that is already saved, as no files, shows the sender's version", async () => {
  const { sent, source } = await sharedDash();
  source.load({});
  expect(source.program.value).toEqual(sent);
});

test("a reader who undoes the sender's change by hand keeps that", async () => {
  const { source } = await sharedDash();
  source.edit(source.lab.program);
  expect(source.programFrom(source.toSave())).toEqual(source.lab.program);
});

test("sharing a shared link again keeps the first sender's changes", async () => {
  const { theirs, model } = await sharedDash();
  expect(share(model).files).toEqual(share(theirs).files);
});

test("a check's replay plays with its constants, which are not the sender's changes", async () => {
  let withConstants = 0;
  for (const exercise of exerciseIds.map(getExercise)) {
    const check = exercise.checks.find(({ cases }) => Object.keys(cases[0].constants).length > 0);
    if (!check) continue;
    const attempt = new Attempt(exercise, () => ({}));
    await attempt.watch(check);
    const { model, constants } = await send(attempt.model.value);
    expect(model.source.changedFiles.value).toEqual([]);
    expect(model.program).toEqual(attempt.model.value.program);
    expect(share(model).constants ?? {}).toEqual(constants);
    if (Object.keys(constants).length > 0) withConstants++;
  }
  expect(withConstants).toBeGreaterThan(0);
});
