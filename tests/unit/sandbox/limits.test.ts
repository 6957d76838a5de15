/** Each stated limit can be reached, and what is past it is refused. */
import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { getLab } from '../../../src/content/catalogue.ts';
import { customExerciseSchema } from '../../../src/documents/custom-exercise.ts';
import { imageSizeOf } from '../../../src/documents/image-size.ts';
import { projectSchema } from '../../../src/documents/project.ts';
import { inputsOf, takeOf } from '../../../src/documents/scenario.ts';
import { shareSchema } from '../../../src/documents/share.ts';
import { exerciseOf } from '../../../src/grading/custom-exercises.ts';
import { grade } from '../../../src/grading/grade.ts';
import { Playback } from '../../../src/playback/playback.ts';
import { bytesIn, KEPT_BYTES, Timeline } from '../../../src/playback/timeline.ts';
import { customAssignment, jumpingAt } from '../../support/custom-exercise.ts';
import { field, storedFrames, walker } from '../../support/playback.ts';
import { hold, newSandbox, run, runInSandbox, updateWith } from '../../support/sandbox.ts';

const ownExercise = () => customAssignment().exercises[0].own;
const projectOf = ({ scene, files }) => ({ ...scene, files, name: 'Game' });
const play = (scene, ticks) => runInSandbox(takeOf(scene), inputsOf([hold(ticks, 'right')]));
const refusal = (schema, data) => schema.safeParse(data).error?.issues[0].message;
const share = () => JSON.parse(readFileSync('tests/inputs/oversized/share-camera.json', 'utf8'));

describe('1,000 actors', () => {
  test('can be spawned, with fields of their own, and shared', async () => {
    const files = updateWith(
      `const any = Math.random;
      while (world.actors.length < 1000)
        spawn(world, { x: any(), y: any(), vx: any(), vy: any(), life: any(), role: 'spark' });`,
      "import { spawn } from 'framestep';",
    );
    const { frames, fault } = await run({ lab: 'facing', files, inputs: [hold(2)] });
    expect([fault, frames[1]?.actors.length]).toEqual([undefined, 1000]);

    const start = frames[1];
    expect(refusal(shareSchema, { ...share(), start })).toBeUndefined();
    start.actors.push(start.player);
    expect(refusal(shareSchema, { ...share(), start })).toContain('limit of 1000 actors');
  });

  test('fit in a project, and in a teacher’s exercise that can be passed', async () => {
    const own = ownExercise();
    const coin = own.scene.actors.find(({ role }) => role === 'pickup');
    own.scene.actors = Array.from({ length: 1000 }, (_, at) => ({ ...coin, x: 200 + at / 3 }));
    own.checks = [{ ...own.checks[0], recordings: [own.checks[0].recordings[1]], mirrored: false }];
    expect(refusal(projectSchema, projectOf(own))).toBeUndefined();
    const exercise = exerciseOf('crowd', customExerciseSchema.parse(own));
    expect((await grade(exercise, jumpingAt(6), newSandbox())).failures).toEqual({});
  });
});

describe('the sandbox runs', () => {
  test('a level of 4 million cells with 1,000 curves', async () => {
    const rows = Array.from({ length: 2000 }, (_, row) => (row < 12 ? '.' : '#').repeat(2000));
    const curves = Array.from({ length: 1000 }, (_, at) => ({
      shape: 'hill',
      from: [20 + at, 12],
      to: [28 + at, 9],
    }));
    const level = { rows, left: 0, top: 0, tileSize: 16, curves };
    const { frames, fault } = await play({ ...getLab('loops-and-rolling'), level }, 60);
    expect([fault, frames.length]).toEqual([undefined, 60]);
  });

  test('60 files of 100 KB', async () => {
    const code = Array.from(
      { length: 2200 },
      (_, at) => `export function f${at}(x) { return x + ${at}; }`,
    );
    const names = Array.from({ length: 59 }, (_, at) => `part${at}`);
    const program = {
      ...Object.fromEntries(names.map((name) => [`${name}.ts`, code.join('\n')])),
      ...updateWith('', names.map((name) => `import './${name}';`).join('')),
    };
    expect((await play({ ...field(), program }, 1)).fault).toBeUndefined();
  });

  test.each([
    ['nearly 2 million steps in a tick', 'for (let i = 0; i < 980_000; i++);'],
    ['nearly 64 MB', 'new Uint8Array(62 * 2 ** 20);'],
    ['a frame of nearly 500 KB', "player.notes = 'x'.repeat(499_000);"],
  ])('%s', async (_, body) => {
    expect((await play(field(updateWith(body)), 2)).fault).toBeUndefined();
  });
});

describe('a timeline of large frames', () => {
  const frameAt = (tick) => ({ tick, size: 400_000 });
  const framesFrom = (first, length) => Array.from({ length }, (_, at) => frameAt(first + at));

  test('keeps the newest that fit, and can be run again from a start that it has dropped', () => {
    const start = frameAt(0);
    const timeline = new Timeline(start);
    timeline.replaceAfter(start, framesFrom(1, 600));
    expect([timeline.first.tick, timeline.last.tick]).toEqual([441, 600]);
    timeline.replaceAfter(start, framesFrom(1, 2));
    expect(timeline.between(-Infinity, Infinity).map(({ tick }) => tick)).toEqual([0, 1, 2]);
  });

  test.each([0, 300])('holds the part of a long demo that is round tick %i', async (tick) => {
    const sandbox = newSandbox();
    const enlarge = (run) => ({
      ...run,
      frames: run.frames.map((frame) => ({ ...frame, size: 400_000 })),
    });
    const runner = {
      start: (take, inputs) => sandbox.start(take, inputs).then(enlarge),
      advance: (inputs) => sandbox.advance(inputs).then(enlarge),
    };
    const playback = new Playback(runner, { ...field(), demo: [hold(3600, 'right')] });
    playback.openAt(tick);
    await playback.pass(0);
    expect(playback.timeline.current).toMatchObject({ tick, player: { x: tick } });
    await playback.edit(walker(2));
    expect(playback.timeline.current).toMatchObject({ tick, player: { x: 2 * tick } });
    expect(bytesIn(storedFrames(playback))).toBe(KEPT_BYTES);
  });

  test('knows each frame’s size', async () => {
    const { frames } = await play(field(updateWith("player.notes = 'x'.repeat(9000);")), 1);
    expect(Math.floor(bytesIn(frames) / 1000)).toBe(9);
  });
});

describe('a document', () => {
  /** Only the header is read, so it can claim any size. */
  function png(width, height) {
    const bytes = Buffer.from(encode({ width: 1, height: 1, data: new Uint8Array(4) }));
    bytes.writeUInt32BE(width, 16);
    bytes.writeUInt32BE(height, 20);
    return `data:image/png;base64,${bytes.toString('base64')}`;
  }

  test.each([
    [[png(8192, 8192), png(8192, 8192)], undefined],
    [[png(16_000, 1)], expect.stringContaining('16000 × 1 px, over the limit')],
    [[png(1, 16_000).replace('png', 'gif')], expect.stringContaining('over the limit')],
    [Array(3).fill(png(8192, 8192)), expect.stringContaining('together are over the limit')],
  ])('is held to its images’ real sizes: %#', (urls, expected) => {
    const own = ownExercise();
    own.scene.skin = { images: { ...urls }, strips: {} };
    expect(refusal(customExerciseSchema, own)).toEqual(expected);
    expect(refusal(projectSchema, projectOf(own))).toEqual(expected);
  });

  test.each([
    'a.jpeg',
    'progressive.jpeg',
    'a.gif',
    'a.bmp',
    'a.webp',
    'lossless.webp',
    'clear.webp',
  ])('can hold %s, whose size is read too', (name) => {
    const base64 = readFileSync(`tests/inputs/image-kinds/${name}`, 'base64');
    expect(imageSizeOf(`data:image/png;base64,${base64}`)).toEqual({ width: 300, height: 2 });
  });

  test('shows at most 65,536 tiles, in a teacher’s exercise too', () => {
    const own = ownExercise();
    own.scene.stage = { width: 4096, height: 4096 };
    expect(refusal(customExerciseSchema, own)).toBeUndefined();
    own.scene.level.tileSize = 2;
    expect(refusal(customExerciseSchema, own)).toContain('65,536 tiles');
  });
});
