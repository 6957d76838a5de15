import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getLab } from '../../../src/content/catalogue.ts';
import { lessonIds } from '../../../src/content/course.ts';
import { inputsOf, takeOf } from '../../../src/documents/scenario.ts';
import { runTake } from '../../../src/engine/take.ts';
import { newSandbox, updateWith } from '../../support/sandbox.ts';

/** Each resume costs a new VM, so they are spaced out, except where the input has just changed. */
const STRIDE = 13;

/** The ticks from which a new take does not give the frames of the straight one. */
async function ticksThatDiverge(take, inputs) {
  const sandbox = newSandbox();
  const { frames, fault } = await runTake(sandbox, take, inputs);
  expect(fault).toBeUndefined();
  const diverging = [];
  for (const start of frames.slice(0, -1)) {
    const changed = inputs[start.tick - 1] !== inputs[start.tick - 2];
    if (!changed && start.tick % STRIDE !== 0) continue;
    const next = [start.tick, start.tick + STRIDE];
    const resumed = await runTake(sandbox, { ...take, start }, inputs.slice(...next));
    if (!isDeepStrictEqual(resumed.frames, frames.slice(...next))) diverging.push(start.tick);
  }
  return diverging;
}

async function randomInputs({ actions, pointer, stage }) {
  const point = fc.tuple(fc.nat(stage.width), fc.nat(stage.height));
  const span = fc.record({
    ticks: fc.integer({ min: 1, max: 12 }),
    hold: fc.subarray(actions),
    pointer: pointer ? fc.option(point, { nil: undefined }) : fc.constant(undefined),
  });
  return inputsOf(await fc.sample(span, { seed: 1, numRuns: 16 }));
}

describe.each(['welcome', ...lessonIds])(
  'in %s, resuming from a frame equals straight replay',
  (id) => {
    const lab = getLab(id);

    test('over the demo', async () => {
      expect(await ticksThatDiverge(takeOf(lab), inputsOf(lab.demo))).toEqual([]);
    });

    test('over random inputs', async () => {
      expect(await ticksThatDiverge(takeOf(lab), await randomInputs(lab))).toEqual([]);
    });
  },
);

const diverging = (body, top) =>
  ticksThatDiverge(
    takeOf(getLab('facing'), { files: updateWith(body, top) }),
    [1, 2, 3, 4].map(() => ({ hold: [] })),
  );

test('actors, timers, random numbers and negative zero all resume', async () => {
  const body = `spawn(world, { x: Math.random() });
    if (world.tick === 1) startTimer(world, 'wait', 3);
    player.x = ticksLeft(world, 'wait') + Math.atan2(player.vx, -1);
    player.vx = -0;`;
  expect(
    await diverging(body, "import { spawn, startTimer, ticksLeft } from 'framestep';"),
  ).toEqual([]);
});

test('state kept in a module does not resume', async () => {
  expect(await diverging('player.x = ++count;', 'let count = 0;')).toEqual([1, 2, 3]);
});
