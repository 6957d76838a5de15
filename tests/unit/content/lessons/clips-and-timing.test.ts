import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import { hold, players, run, updateWith } from '../../../support/sandbox.ts';

const FINISHED = 'clips-and-timing';

const column = (path, field) => path.map((player) => player[field]);
const order = (path, field) =>
  column(path, field).filter((value, at, all) => value !== all[at - 1]);
const endings = (path) => path.flatMap(({ animationEnded }, at) => (animationEnded ? at + 1 : []));
const edit = (lab, file, from, to) => ({ [file]: getLab(lab).program[file].replace(from, to) });
const demo = (lab) => players({ lab, inputs: getLab(lab).demo });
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

  test('on tick 52 the demo is in the second step of the held frame', async () => {
    const path = await demo(FINISHED);
    expect(column(path.slice(44, 52), 'frame')).toEqual(Array(8).fill(7));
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
    const files = edit(lab, 'clips.ts', /frames:.*/, 'frames: [0, 1, 0, 1, 0, 2],');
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

test('a looping jump starts again in the air, and does not change the path', async () => {
  const lab = 'clips-and-timing-once';
  const looping = await demo(lab);
  expect([looping[74].frame, looping[76].frame]).toEqual([6, 0]);
  expect(looping[76].animation).toBe('jump');
  const files = { 'clips.ts': getFix(lab).fixed['clips.ts'] };
  const once = await players({ lab, files, inputs: getLab(lab).demo });
  expect(column(once, 'y')).toEqual(column(looping, 'y'));
});

describe('choosing', () => {
  const lab = 'clips-and-timing-choose';
  const inputs = [hold(3, 'left'), hold(8, 'left', 'jump'), hold(70)];
  const player = { x: 200 };

  test('the first version runs in the air, and turns to the right when it stops', async () => {
    const path = await demo(lab);
    expect(path[15].animation).toBe('jump');
    expect(path[101]).toMatchObject({ grounded: false, animation: 'run' });
    expect(path[101].vy).toBeLessThan(0);
    expect([path[189].flipped, path[214].flipped, path[214].vx]).toEqual([true, false, 0]);
  });

  test('the finished code does neither', async () => {
    const path = await players({ lab: FINISHED, player, inputs });
    expect(order(path, 'animation')).toEqual(['run', 'jump', 'fall', 'idle']);
    expect(order(path, 'flipped')).toEqual([true]);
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
