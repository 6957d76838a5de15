import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import page from '../../../../src/content/docs/lessons/sprite-strips.mdx?raw';
import { hold, players, run } from '../../../support/sandbox.ts';

/** The code that the page tells the reader to type, in its order. */
const [LOOP, DROPS] = [...page.matchAll(/```ts\n([^`]*)\n```/g)].map(([, code]) => code);

const column = (path, field) => path.map((player) => player[field]);
const endings = (path) => path.flatMap(({ animationEnded }, at) => (animationEnded ? at + 1 : []));
const edit = (lab, file, from, to) => ({ [file]: getLab(lab).program[file].replace(from, to) });

describe('the finished strip', () => {
  const play = (ticks, more) => players({ lab: 'sprite-strips', inputs: [hold(ticks)], ...more });

  test('the local frame grows 0.25 a tick, and the run ends every 32 ticks', async () => {
    const path = await play(70);
    expect(column(path.slice(0, 4), 'localFrame')).toEqual([0.25, 0.5, 0.75, 1]);
    expect(column(path, 'frame')).toEqual(path.map((_, at) => Math.floor(at / 4) % 8));
    expect(endings(path)).toEqual([32, 64]);
  });

  test('at 6 ticks a frame, no frame is held for a seventh', async () => {
    const path = await play(100, { constants: { PLAY_RATE: 2 / 3 } });
    expect(column(path, 'frame')).toEqual(path.map((_, at) => Math.floor(at / 6) % 8));
  });

  test('it plays a strip of another length and rate', async () => {
    const path = await play(40, { player: { animation: 'coin' } });
    expect(column(path, 'frame')).toEqual(path.map((_, at) => Math.floor(at / 6) % 6));
  });

  test('in a level at negative coordinates, the fox runs on the spot against a wall', async () => {
    const path = await players({
      lab: 'sprite-strips',
      level: { rows: ['#...', '#...', '####'], left: -10, top: -5 },
      player: { x: -120.5, y: -48 },
      inputs: [hold(60, 'left')],
    });
    expect(new Set(column(path.slice(-32), 'x'))).toEqual(new Set([-138]));
    expect(new Set(column(path.slice(-32), 'frame')).size).toBe(8);
  });

  test('the playhead is always over the lit frame', async () => {
    const { frames } = await run({ lab: 'sprite-strips', inputs: [hold(40)] });
    for (const { trace, player } of frames) {
      const [x] = trace.shapes.find(({ kind }) => kind === 'arrow').at;
      const [left] = trace.shapes.find(({ kind }) => kind === 'fill').at;
      expect(left).toBe(16 + 32 * player.frame);
      expect(Math.floor((x - left) / 32)).toBe(0);
    }
  });
});

describe('looping', () => {
  const lab = 'sprite-strips-loop';
  const mended = (code) => edit(lab, 'animate.ts', /\/\/ What should.*/, code);

  test('the first try runs off the end of the strip', async () => {
    const path = await players({ lab, inputs: [hold(60)] });
    expect(path.at(-1)).toMatchObject({ frame: 9, loops: 0 });
  });

  test('the mend stays on the strip, and counts its loops', async () => {
    const path = await players({ lab, files: mended(LOOP), inputs: [hold(100)] });
    expect(Math.max(...column(path, 'frame'))).toBe(7);
    expect(path.at(-1).loops).toBe(2);
  });

  test('at 50 fps, going back to 0 loses time that taking 8 away keeps', async () => {
    const play = (code) =>
      players({ lab, files: mended(code), constants: { FPS: 50 }, inputs: [hold(97)] });
    const kept = await play(LOOP);
    expect(kept[8].localFrame).toBeCloseTo(7.5);
    expect(kept[9].localFrame).toBeCloseTo(0.33);
    expect(kept.at(-1).loops).toBe(10);
    expect((await play(LOOP.replace('-= strip.frames', '= 0'))).at(-1).loops).toBe(9);
  });
});

describe('origin and mask', () => {
  const atWall = async (constants) =>
    (await players({ lab: 'sprite-strips-origin', constants, inputs: [hold(50, 'right')] })).at(-1);

  test('the origin moves only the picture', async () => {
    expect(await atWall({})).toMatchObject({ x: 122, y: 64, offsetX: 0, offsetY: 0 });
    const moved = await atWall({ ORIGIN_X: 0, ORIGIN_Y: 16 });
    expect(moved).toMatchObject({ x: 122, y: 64, offsetX: 16, offsetY: 14 });
  });

  test('a mask as wide as the frame stops 10 px sooner', async () => {
    expect((await atWall({ MASK_WIDTH: 32 })).x).toBe(112);
  });
});

test('the hop is not in y, and the mend gives each frame its own drop', async () => {
  const [lab, inputs] = ['sprite-strips-hop', [hold(32)]];
  const hopping = await players({ lab, inputs });
  expect(new Set(column(hopping, 'y'))).toEqual(new Set([128]));
  expect(new Set(column(hopping, 'offsetY'))).toEqual(new Set([0]));

  const files = edit(lab, 'align.ts', /const DROPS.*/, DROPS);
  const mended = (await players({ lab, inputs, files })).filter((_, at) => at % 4 === 0);
  expect(column(mended, 'offsetY')).toEqual([0, 3, 4, 0, 0, 4, 2, 0]);
  expect(new Set(column(mended, 'y'))).toEqual(new Set([128]));
});
