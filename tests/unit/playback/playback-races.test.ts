/** Commands that arrive while the runner is still working on a request. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Playback } from '../../../src/playback/playback.ts';
import {
  field,
  opened,
  steered,
  storedFrames,
  TICK_MS,
  wait,
  walker,
} from '../../support/playback.ts';
import { newSandbox } from '../../support/sandbox.ts';

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** The real sandbox, answering only when told to, and at most 20 ticks at a time. */
class HeldRunner {
  holding = true;
  overlapped = false;

  constructor(sandbox = newSandbox()) {
    this.sandbox = sandbox;
  }

  start = (take, inputs) => this.ask(() => this.sandbox.start(take, inputs.slice(0, 20)));
  advance = (inputs) => this.ask(() => this.sandbox.advance(inputs.slice(0, 20)));

  ask(run) {
    if (!this.holding) return run();
    this.overlapped ||= this.pending !== undefined;
    return new Promise((resolve, reject) => {
      this.pending = () => run().then(resolve, reject);
    });
  }

  async answer() {
    const { pending } = this;
    this.pending = undefined;
    await pending?.();
    await nextTask();
  }
}

/** Each program signs its frames. The objects are reused, as Reset and Undo may do. */
const GOOD = [0, 1, 2].map((id) => walker(id + 1, `player.by = ${id};`));
const BAD = [
  walker('+'),
  walker(1, 'oops();'),
  walker(1, 'if (world.tick % 7 === 0) player.x = NaN;'),
];

const COMMANDS = {
  answer: (_playback, _number, runner) => runner.answer(),
  pass: (playback, number) => void playback.pass(number * TICK_MS),
  goodEdit: (playback, number) => void playback.edit(GOOD[number % GOOD.length]),
  badEdit: (playback, number) => void playback.edit(BAD[number % BAD.length]),
  seek: (playback, number) => playback.seek(number),
  forward: (playback) => void playback.step(1),
  back: (playback) => void playback.step(-1),
  steer: (playback) => playback.steer(),
  play: (playback) => playback.play(),
  pause: (playback) => playback.pause(),
  playDemo: (playback) => playback.playDemo(),
  loopThat: (playback) => playback.loopThat(),
  restart: (playback) => playback.restart(),
};

const names = [...Object.keys(COMMANDS), ...Array(4).fill('answer'), 'pass', 'pass', 'goodEdit'];
const scripts = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(30)), {
  maxLength: 30,
  size: 'max',
});

function expectConsecutiveTicks(playback) {
  const ticks = storedFrames(playback).map(({ tick }) => tick);
  expect(ticks).toEqual(ticks.map((_, index) => ticks[0] + index));
}

test('in any order of commands, ticks stay consecutive and the last good text ends up running', async () => {
  const lab = { ...field(GOOD[0]), demo: [{ ticks: 30, hold: ['right'] }] };
  const sandbox = newSandbox();
  const property = fc.asyncProperty(scripts, fc.nat(2), scripts, async (first, id, second) => {
    const runner = new HeldRunner(sandbox);
    const playback = new Playback(runner, lab);
    playback.controls.press('key', 'right');
    const afterwards = second.filter(([name]) => !name.endsWith('Edit')).slice(0, 6);
    for (const [name, number] of [...first, ['goodEdit', id], ...afterwards]) {
      await COMMANDS[name](playback, number, runner);
      expectConsecutiveTicks(playback);
    }
    runner.holding = false;
    await runner.answer();
    await wait(playback, 3);

    expect(runner.overlapped).toBe(false);
    expect(playback.edits.good).toBe(GOOD[id]);
    expect(playback.status).toBe(playback.paused ? 'paused' : 'running');
    if (!playback.live) expect(playback.timeline.last.player.by).toBe(id);

    playback.play();
    // An edit may have borrowed the first of these two ticks.
    const seen = new Set([playback.timeline.current]);
    for (const _ of [1, 2]) {
      await wait(playback, 1);
      seen.add(playback.timeline.current);
    }
    expect(seen.size).toBeGreaterThan(1);
    expect(playback.timeline.last.player.by).toBe(id);
    expectConsecutiveTicks(playback);
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test('Demo pressed twice in a row still plays the demo', async () => {
  const playback = await steered(10);
  playback.playDemo();
  const running = playback.pass(0);
  playback.playDemo();
  await running;
  expect(playback.timeline.last.tick).toBe(120);
});

test('an edit that is undone at once stays undone after Restart', async () => {
  const lab = field();
  const playback = await steered(10, lab);
  playback.edit(walker(5));
  playback.edit(lab.program);
  playback.restart();
  await wait(playback, 10);
  expect(playback.edits.good).toBe(lab.program);
});

test('an edit just after a display frame does not wait for the next one', async () => {
  const playback = await opened();
  playback.pass(0);
  await playback.edit(walker(2));
  expect(playback.timeline.last.player.x).toBe(240);
});

test('a lab that is steered and paused before it has loaded does not stay loading', async () => {
  const playback = new Playback(newSandbox(), field());
  const loading = playback.pass(0);
  playback.steer();
  playback.pause();
  await loading;
  expect(playback.status).toBe('paused');
});

test('a scrub stays put when ticks that were already asked for arrive', async () => {
  const playback = await steered(20);
  const running = playback.pass(3 * TICK_MS);
  playback.seek(5);
  await running;
  expect(playback.timeline.current.tick).toBe(5);
});
