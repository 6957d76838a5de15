import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import page from '../../../../src/content/docs/lessons/clips-and-timing.mdx?raw';
import { hold, players, run, updateWith } from '../../../support/sandbox.ts';

const FINISHED = 'clips-and-timing';

/** The code that the page tells the reader to type, in its order. */
const [GLINT, ONCE, AIR_FIRST, KEEP_FLIP] = [...page.matchAll(/```ts\n([^`]*)\n```/g)].map(
  ([, code]) => code,
);

const column = (path, field) => path.map((player) => player[field]);
const order = (path, field) =>
  column(path, field).filter((value, at, all) => value !== all[at - 1]);
const endings = (path) => path.flatMap(({ animationEnded }, at) => (animationEnded ? at + 1 : []));
const edit = (lab, file, from, to) => ({ [file]: getLab(lab).program[file].replace(from, to) });
const during = (path, clip) => path.filter(({ animation }) => animation === clip);
const sixTicksEach = (steps) => steps.flatMap((frame) => Array(6).fill(frame));

describe('the clips', () => {
  const files = updateWith('animate(player);', "import { animate } from './animate';");
  const play = (animation, ticks) =>
    players({ lab: FINISHED, files, player: { animation }, inputs: [hold(ticks)] });

  test('the run lasts 0.9 s and loops', async () => {
    const path = await play('run', 108);
    const once = sixTicksEach([0, 1, 2, 3, 4, 5, 6, 7, 7]);
    expect(column(path, 'frame')).toEqual([...once, ...once]);
    expect(endings(path)).toEqual([54, 108]);
  });

  test('the jump holds three of its seven pictures, ends once after 1 s, and stays', async () => {
    const path = await play('jump', 78);
    expect(column(path, 'frame')).toEqual(sixTicksEach([0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 6, 6]));
    expect(endings(path)).toEqual([60]);
  });

  test('idle lasts 1 s, and the fall is one picture', async () => {
    expect(endings(await play('idle', 120))).toEqual([60, 120]);
    expect(order(await play('fall', 20), 'frame')).toEqual([0]);
  });

  test('the playhead is always over the lit box, which holds the frame that shows', async () => {
    const { frames } = await run({ lab: FINISHED, inputs: [hold(60, 'right')] });
    for (const { trace, player, actors } of frames) {
      const [x] = trace.shapes.find(({ kind }) => kind === 'arrow').at;
      const [left, , width] = trace.shapes.find(({ kind }) => kind === 'fill').at;
      const inBox = (at) => at >= left && at < left + width;
      expect(inBox(x)).toBe(true);
      expect(actors.find((actor) => inBox(actor.x)).frame).toBe(player.frame);
    }
  });
});

describe('the coin', () => {
  const lab = 'clips-and-timing-holds';

  test('holding the first frame for 7 steps makes it 1.2 s', async () => {
    const path = await players({ lab, constants: { FACE_HOLD: 7 }, inputs: [hold(80)] });
    expect(endings(path)).toEqual([72]);
  });

  test('frames can repeat', async () => {
    const files = edit(lab, 'clips.ts', /frames:.*/, GLINT);
    expect(order(await players({ lab, files, inputs: [hold(36)] }), 'frame')).toEqual([
      0, 1, 0, 1, 0, 2,
    ]);
  });

  test('lists of different lengths are refused', async () => {
    const files = edit(lab, 'clips.ts', /frames:.*/, 'frames: [0, 1],');
    const { fault } = await run({ lab, files, inputs: [hold(1)] });
    expect(fault.message).toContain('one hold for each');
  });
});

test('a looping jump takes off twice, and a one-shot only once', async () => {
  const lab = 'clips-and-timing-once';
  const pictures = async (files) =>
    order(during(await players({ lab, files, inputs: [hold(80, 'jump')] }), 'jump'), 'frame');
  expect(await pictures({})).toEqual([0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3]);
  const files = edit(lab, 'clips.ts', /(?<=2, 2, 2\],\s+)loop: true,/, ONCE);
  expect(await pictures(files)).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

describe('choosing', () => {
  const lab = 'clips-and-timing-choose';
  const inputs = [hold(3, 'left'), hold(8, 'left', 'jump'), hold(70)];
  const player = { x: 200 };

  test('the first try runs in the air, and snaps to the right', async () => {
    const path = await players({ lab, player, inputs });
    expect(path[8]).toMatchObject({ grounded: false, animation: 'run', flipped: true });
    expect(path.at(-1).flipped).toBe(false);
  });

  test('the two mends give the finished behaviour', async () => {
    const source = getLab(lab)
      .program['choose.ts'].replace(/if \(moving\) play[\s\S]*'fall'\);/, AIR_FIRST)
      .replace(/player\.flipped = .*/, KEEP_FLIP);
    const mended = await players({ lab, player, inputs, files: { 'choose.ts': source } });
    expect(order(mended, 'animation')).toEqual(['run', 'jump', 'fall', 'idle']);
    expect(order(mended, 'flipped')).toEqual([true]);
    expect(mended).toEqual(await players({ lab: FINISHED, player, inputs }));
  });

  test.each([
    ['right', -104.5, false],
    ['left', -87.5, true],
  ])('running %s off a ledge falls, then stands at the wall', async (way, x, flipped) => {
    const path = await players({
      lab: FINISHED,
      level: { rows: ['#......#', '#......#', '#..##..#', '########'], left: -10, top: -6 },
      player: { x, y: -64 },
      inputs: [hold(70, way)],
    });
    expect(order(path, 'animation')).toEqual(['run', 'fall', 'idle']);
    expect(path.at(-1).flipped).toBe(flipped);
  });

  test.each([
    [0.09, 'idle'],
    [0.11, 'run'],
  ])('%f px a second is %s', async (speed, animation) => {
    const constants = { RUN_SPEED: speed / 60 };
    const path = await players({ lab: FINISHED, constants, inputs: [hold(3, 'left')] });
    expect(path.at(-1).animation).toBe(animation);
  });

  test('the fall cuts the jump clip short, and a quicker clip changes only pictures', async () => {
    const jump = (STEP_TICKS) =>
      players({ lab: FINISHED, constants: { STEP_TICKS }, inputs: [hold(65, 'jump')] });
    const [slow, quick] = [await jump(6), await jump(3)];
    expect(Math.abs(during(slow, 'jump').length - 30)).toBeLessThanOrEqual(1);
    expect(order(during(slow, 'jump'), 'frame')).toEqual([0, 1, 2, 3, 4]);
    expect(order(during(quick, 'jump'), 'frame')).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(column(quick, 'y')).toEqual(column(slow, 'y'));
  });
});
