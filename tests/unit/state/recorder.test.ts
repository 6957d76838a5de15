import { expect, test } from 'vitest';
import { MAX_TICKS } from '../../../src/documents/limits.ts';
import { LabModel } from '../../../src/state/lab/lab-model.ts';
import { Source } from '../../../src/state/lab/source.ts';
import { Recorder } from '../../../src/state/workshop/recorder.ts';
import { field, wait, walker } from '../../support/playback.ts';
import { newSandbox } from '../../support/sandbox.ts';

const HELD = [{ ticks: 20, hold: ['right'] }];

function recording() {
  const lab = { ...field(walker(0.5)), demo: [] };
  const model = new LabModel(lab, new Source(lab), newSandbox());
  const recorder = new Recorder(model);
  const kept = [];
  recorder.onRecorded = (check, inputs) => kept.push({ check, inputs });
  recorder.start(1);
  const showFrame = () => {
    model.frame.value = model.playback.timeline.current;
  };
  async function play(ticks = 20) {
    model.press('key', 'right');
    while (model.playback.timeline.current.tick < ticks) await wait(model.playback, 1);
    showFrame();
  }
  const rebuild = (changes) => model.rebuild({ ...model.lab, ...changes });
  return { model, recorder, kept, play, rebuild, showFrame };
}

test.each([
  ['painting a tile', ({ model, rebuild }) => rebuild({ level: { ...model.lab.level } })],
  ['placing a coin', ({ rebuild }) => rebuild({ actors: [] })],
  ['moving the start', ({ rebuild }) => rebuild({ player: { x: 40, y: 8 } })],
  ['editing the code', ({ model }) => model.source.edit(walker(2))],
  ['Restart', ({ model }) => model.playback.restart()],
  ['recording another check', ({ recorder }) => recorder.start(0)],
])('%s ends a recording, and keeps what was played', async (_, interrupt) => {
  const take = recording();
  await take.play();
  interrupt(take);
  take.showFrame();
  expect(take.kept).toEqual([{ check: 1, inputs: HELD }]);
  expect(take.recorder.check.value).not.toBe(1);
});

test('a change before the first key, or to the exercise alone, leaves it recording', async () => {
  const { recorder, kept, play, rebuild } = recording();
  rebuild({ actors: [] });
  await play(10);
  rebuild({});
  await play(20);
  expect(kept).toEqual([]);
  recorder.stop();
  expect(kept).toEqual([{ check: 1, inputs: HELD }]);
});

test('a recording stops by itself at the limit', async () => {
  const { kept, play } = recording();
  await play(MAX_TICKS.recording);
  expect(kept).toEqual([{ check: 1, inputs: [{ ticks: MAX_TICKS.recording, hold: ['right'] }] }]);
});
