import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const LAB = 'timers-and-afterimages';
const OPEN = { level: { rows: ['.'] }, player: { x: -0.5, y: -7.25 } };

const edit = (lab, file, from, to) => ({ [file]: getLab(lab).program[file].replace(from, to) });
const place = ({ x, y }) => [x, y];
const counts = (frames) => frames.map(({ actors }) => actors.length);

/** One dash. A frame's index is the number of ticks since the press. */
async function dash({ pointer, ...scenario } = {}) {
  const inputs = [{ ...hold(1, 'dash'), pointer }, hold(40)];
  const { frames, fault } = await run({ lab: LAB, ...OPEN, inputs, ...scenario });
  expect(fault).toBeUndefined();
  return frames;
}

describe('the finished afterimages', () => {
  test('appear on ticks 0 and 3, and go on ticks 23 and 26', async () => {
    const seen = counts(await dash());
    expect([seen.indexOf(1), seen.indexOf(2), seen.lastIndexOf(2) + 1, seen.indexOf(0)]).toEqual([
      0, 3, 23, 26,
    ]);
  });

  test.each([
    ['right', {}],
    ['up and left', { pointer: [-300, -400] }],
    ['down', { pointer: [-0.5, 90] }],
    ['fast', { constants: { DASH_SPEED: 16, DASH_FRICTION: 0.7 } }],
    [
      'along a wall, with another mask',
      {
        pointer: [90, 50],
        level: { rows: ['..#', '..#', '..#', '..#'] },
        player: { x: 2, y: 2, mask: { left: 0, top: 0, width: 12, height: 16 } },
      },
    ],
  ])('repeat a dash %s, 2 and 5 ticks late', async (_, scenario) => {
    const frames = await dash(scenario);
    const foxAt = (tick) => place(frames[Math.max(tick, 0)].player);
    for (let tick = 3; tick < 23; tick++) {
      expect(frames[tick].actors.map(place)).toEqual([foxAt(tick - 2), foxAt(tick - 5)]);
    }
    expect(frames[3].actors.map(({ facing }) => facing)).toEqual(
      Array(2).fill(frames[3].player.facing),
    );
    expect(frames.at(-1).actors).toEqual([]);
  });

  test('leave the dash as it was', async () => {
    expect((await dash()).map(({ player }) => place(player))).toEqual(
      (await dash({ lab: 'dash' })).map(({ player }) => place(player)),
    );
  });

  test('both appear even if the dash is over in one tick', async () => {
    const seen = counts(await dash({ constants: { DASH_SPEED: 1, DASH_FRICTION: 2 } }));
    expect(seen.slice(0, 7)).toEqual([1, 1, 1, 1, 1, 1, 0]);
  });

  test('with no wait, the first stays under the fox', async () => {
    const frames = (await dash({ constants: { WAIT_TICKS: 0 } })).slice(0, 21);
    for (const { actors, player } of frames) expect(place(actors[0])).toEqual(place(player));
  });

  test('come a tick apart if the timer is not started again', async () => {
    const files = edit(LAB, 'afterimages.ts', /startTimer.*GAP_TICKS.*/, '');
    expect(counts(await dash({ files })).slice(0, 3)).toEqual([1, 2, 2]);
  });
});

describe('the hat', () => {
  const lab = `${LAB}-hat`;
  const worn = async (inputs, files) =>
    (await players({ lab, inputs, files })).filter(({ animation }) => animation.startsWith('hat'))
      .length;

  test('lasts 60 ticks from the latest press', async () => {
    expect(await worn([hold(30, 'attack'), hold(70)])).toBe(60);
    expect(await worn([hold(1, 'attack'), hold(9), hold(1, 'attack'), hold(70)])).toBe(70);
  });

  test("has the questions' times on the demo's ticks", async () => {
    const { frames } = await run({ lab, inputs: getLab(lab).demo });
    const left = [80, 81, 91, 159, 160].map((tick) => frames[tick - 1].trace.watches[0].value);
    expect(left).toEqual([1, 0, 0, 27, 60]);
  });

  test('lasts until a second after letting go, if `held` starts the timer', async () => {
    const files = edit(lab, 'update.ts', 'pressed', 'held');
    expect(await worn([hold(70, 'attack'), hold(70)], files)).toBe(69 + 60);
  });
});

test("the chart measures the drawing's rows", async () => {
  expect((await dash({ lab: `${LAB}-chart` })).at(-1).player.rows).toEqual([
    { born: 0, waited: 0, moved: 21 },
    { born: 0, waited: 2, moved: 21 },
    { born: 3, waited: 2, moved: 21 },
  ]);
});

describe('hiding a copy instead of removing it', () => {
  const lab = `${LAB}-leak`;
  const inputs = getLab(lab).demo;

  test('leaves two unseen actors for each dash', async () => {
    const { actors } = (await dash({ lab, inputs }))[199];
    expect(actors).toMatchObject(Array(10).fill({ alpha: 0 }));
  });
});
