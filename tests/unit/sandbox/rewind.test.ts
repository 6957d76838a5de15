import { expect, test } from 'vitest';
import { getLab } from '../../../src/content/catalogue.ts';
import { inputsOf, takeOf } from '../../../src/documents/scenario.ts';
import { runTake } from '../../../src/engine/take.ts';
import { hold, newSandbox, updateWith } from '../../support/sandbox.ts';

const lab = getLab('facing');
const runOn = (sandbox, files, inputs = [hold(3)]) =>
  runTake(sandbox, takeOf(lab, { files }), inputsOf(inputs));

const VANDAL = updateWith(`
  globalThis.left = Array.from({ length: 20000 }, (_, i) => 'litter' + i);
  Math.floor = () => 7;
  Array.prototype.extra = 1;
  Promise.resolve().then(() => { globalThis.late = true; });`);

test('a take sees nothing of those that ran in the sandbox before it', async () => {
  const look = updateWith(`
    const zeros = new Uint8Array(3e5).every((byte) => byte === 0);
    player.state = [typeof left, typeof late, [].extra, Math.floor(1.5), zeros].join();`);
  const sandbox = newSandbox();
  for (let take = 0; take < 3; take++) expect((await runOn(sandbox, VANDAL)).fault).toBeUndefined();
  for (let take = 0; take < 2; take++) {
    const { frames } = await runOn(sandbox, look, [hold(1)]);
    expect(frames[0].player.state).toBe('undefined,undefined,,1,true');
  }
});

test('a used sandbox gives the same frames, and stops on the same step, as a new one', async () => {
  const slower = updateWith('for (let i = 0; i < world.tick * 170001; i++) player.x = i;');
  const used = newSandbox();
  for (let take = 0; take < 3; take++) await runOn(used, VANDAL);

  expect(await runOn(used, {}, lab.demo)).toEqual(await runOn(newSandbox(), {}, lab.demo));
  const stopped = await runOn(used, slower, [hold(30)]);
  expect(stopped.fault.kind).toBe('budget');
  expect(stopped).toEqual(await runOn(newSandbox(), slower, [hold(30)]));
});

test('a large level that was read in ahead is not mistaken for the next one', async () => {
  const sandbox = newSandbox();
  const files = updateWith('player.seen = world.level.rows[299][299];');
  const seen = [];
  for (const tile of '##..#') {
    const level = { rows: Array(300).fill(tile.repeat(300)), left: 0, top: 0, tileSize: 16 };
    const { frames } = await sandbox.start(takeOf(getLab('facing'), { level, files }), [
      { hold: [] },
    ]);
    seen.push(frames[0].player.seen);
    await sandbox.prepare();
  }
  expect(seen.join('')).toBe('##..#');
});
