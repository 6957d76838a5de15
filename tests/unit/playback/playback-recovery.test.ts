import { describe, expect, test } from 'vitest';
import { field, opened, shown, steered, wait, walker } from '../../support/playback.ts';
import { RUNAWAYS } from '../../support/runaways.ts';
import { newSandbox } from '../../support/sandbox.ts';

/** Each gives a lab that shows tick 20. */
const MODES = {
  demo: async (runner) => {
    const playback = await opened(field(), runner);
    await wait(playback, 20);
    return playback;
  },
  live: (runner) => steered(20, field(), runner),
  paused: async (runner) => {
    const playback = await steered(20, field(), runner);
    playback.pause();
    return playback;
  },
};

/** The real sandbox, in a worker that can be made to die. */
function fragileRunner() {
  let sandbox = newSandbox();
  let dying = false;
  const ask =
    (method) =>
    async (...args) => {
      if (!dying) return sandbox[method](...args);
      dying = false;
      sandbox = newSandbox();
      throw new Error('the worker died');
    };
  return { start: ask('start'), advance: ask('advance'), kill: () => (dying = true) };
}

const lastStep = ({ timeline }) =>
  timeline.last.player.x - timeline.at(timeline.last.tick - 1).player.x;

describe.each(Object.keys(MODES))('in %s mode', (mode) => {
  const healthy = mode === 'paused' ? 'paused' : 'running';

  async function expectRecovery(playback) {
    await playback.edit(walker(3));
    await wait(playback, 60);
    expect(playback.status).toBe(healthy);
    expect(playback.problem).toBeUndefined();
    expect(lastStep(playback)).toBe(3);
  }

  test.each([{ name: 'a syntax error', kind: 'compile', code: 'const = 1;' }, ...RUNAWAYS])(
    '$name at once leaves the old program running, and the next good edit replaces it',
    async ({ kind, code }) => {
      const playback = await MODES[mode]();
      await playback.edit(walker(2, code));
      await wait(playback, 60);
      expect(playback.status).toBe('stale');
      expect(playback.problem).toMatchObject({ kind, file: 'update.ts', line: 4 });
      expect(shown(playback).x).toBe(mode === 'paused' ? 20 : 80);
      await expectRecovery(playback);
    },
  );

  test.each(RUNAWAYS)(
    '$name later drops that tick and stops the lab, until the next good edit',
    async ({ kind, code }) => {
      const playback = await MODES[mode]();
      const badTick = mode === 'paused' ? 15 : 25;
      await playback.edit(walker(2, `if (world.tick === ${badTick}) { ${code} }`));
      await wait(playback, 60);
      expect(playback.status).toBe('error');
      expect(playback.playing).toBe(false);
      expect(playback.problem).toMatchObject({ kind, file: 'update.ts', line: 4 });
      expect(playback.timeline.current.tick).toBe(badTick - 1);
      await expectRecovery(playback);
    },
  );

  test('a good edit recovers even when the bad one spoiled the state before it failed', async () => {
    const playback = await MODES[mode]();
    const fussy = "if (player.state !== 'move') throw new Error('no such state');";
    await playback.edit(walker(2, `${fussy} if (player.x > 30) player.state = 'mvoe';`));
    await wait(playback, 60);
    expect(playback.status).toBe('error');

    await playback.edit(walker(3, fussy));
    await wait(playback, 10);
    expect(playback.status).toBe(healthy);
    expect(lastStep(playback)).toBe(3);
  });

  test('the message waits for a pause in typing', async () => {
    const playback = await MODES[mode]();
    for (const text of ['2 +', '2 + (', '2 + (1']) {
      await playback.edit(walker(text));
      await playback.pass(500);
      expect(playback.status).toBe('stale');
      expect(playback.problem).toBeUndefined();
    }
    await playback.pass(500);
    expect(playback.problem.kind).toBe('compile');
  });

  test('an edit that is lost with its worker is marked as not running, and Restart runs it', async () => {
    const runner = fragileRunner();
    const playback = await MODES[mode](runner);
    runner.kill();
    await playback.edit(walker(2));
    await wait(playback, 60);
    expect(playback.status).toBe('stale');
    expect(playback.problem.message).toMatch(/the worker died.*Restart/);

    playback.restart();
    await wait(playback, 5);
    expect(playback.status).toBe('running');
    expect(lastStep(playback)).toBe(2);
  });
});

test('a fix goes back to the frame that was showing before the fault', async () => {
  const playback = await MODES.demo();
  await playback.edit(walker(2, 'if (world.tick === 90) oops();'));
  expect(playback.timeline.current.tick).toBe(89);
  await playback.edit(walker(2));
  expect(playback.timeline.current.tick).toBe(20);
  expect(playback.comparison.before.at(-1).player.x).toBe(120);
});

test('Play after a fault in the demo plays up to the fault again', async () => {
  const playback = await opened(field(walker(1, 'if (world.tick === 30) oops();')));
  playback.play();
  await wait(playback, 10);
  expect(playback.timeline.current.tick).toBe(10);
  await wait(playback, 30);
  expect(playback.status).toBe('error');
});

test('a fix in live play carries on from where the player stopped', async () => {
  const playback = await steered(40, field(walker(1, 'if (world.tick === 30) oops();')));
  await playback.edit(walker(5));
  expect(playback.timeline.current).toMatchObject({ tick: 30, player: { x: 29 + 5 } });
});

test('a pause and an edit after a recovery run the latest play again', async () => {
  const fussy = "if (player.state !== 'move') oops();";
  const playback = await steered(
    20,
    field(walker(1, `${fussy} if (player.x > 9) player.state = '';`)),
  );
  await playback.edit(walker(1, fussy));
  await wait(playback, 50);
  playback.pause();
  const { tick } = playback.timeline.current;
  await playback.edit(walker(2));
  expect(tick).toBeGreaterThan(50);
  expect(playback.timeline.current).toMatchObject({ tick, player: { x: 2 * tick } });
});
