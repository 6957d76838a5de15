import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import { judgeFix } from '../../../../src/grading/fix.ts';
import { hold, players, run, withSandbox } from '../../../support/sandbox.ts';

const column = (path, field) => path.map((player) => player[field]);
const endings = (path) => path.flatMap(({ animationEnded }, at) => (animationEnded ? at + 1 : []));
const demoAt = async (lab, tick, more) =>
  (await players({ lab, inputs: getLab(lab).demo, ...more }))[tick - 1];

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

  test('the first version asks for frame 8, and never comes back', async () => {
    expect(await demoAt(lab, 51)).toMatchObject({ frame: 8, loops: 0 });
    expect((await demoAt(lab, 144)).frame).toBeGreaterThan(20);
  });

  test.each([
    ['>=', true],
    ['===', false],
  ])('going back to 0 when the local frame is %s 8 meets the goal: %s', async (sign, met) => {
    const { before, cases } = getFix(lab);
    const line = `if (actor.localFrame ${sign} 8) actor.localFrame = 0;`;
    const source = before['animate.ts'].replace(/\/\/ What should.*/, line);
    const program = { ...before, 'animate.ts': source };
    const result = await withSandbox((sandbox) => judgeFix(cases, getLab(lab), program, sandbox));
    expect(result.met).toBe(met);
  });

  test('at 45 fps, subtracting 8 keeps time that going back to 0 loses', async () => {
    const path = await players({
      lab: 'sprite-strips',
      constants: { PLAY_RATE: 3 },
      inputs: [hold(97)],
    });
    expect(column(path.slice(9, 11), 'localFrame')).toEqual([7.5, 0.25]);
    expect(endings(path)).toHaveLength(9);

    const source = getFix('sprite-strips-loop-ended').fixed['animate.ts'];
    const files = { 'animate.ts': source.replace('-= strip.frames', '= 0') };
    expect(await demoAt(lab, 97, { files, constants: { FPS: 45 } })).toMatchObject({ loops: 8 });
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

test('the hop is not in y', async () => {
  const path = await players({ lab: 'sprite-strips-hop', inputs: [hold(32)] });
  expect(new Set(column(path, 'y'))).toEqual(new Set([128]));
});
