import { describe, expect, test } from 'vitest';
import { loadArt } from '../../../../src/build/art/index.ts';
import { CLEAR } from '../../../../src/build/art/picture.ts';
import { getLab } from '../../../../src/content/catalogue.ts';
import page from '../../../../src/content/docs/lessons/ship-it.mdx?raw';
import { hold, players, run } from '../../../support/sandbox.ts';

const demo = async (lab, more) => (await run({ lab, inputs: getLab(lab).demo, ...more })).frames;
const textsIn = (frame) => frame.trace.shapes.flatMap(({ text }) => text ?? []);
const wins = (frames) => frames.some((frame) => textsIn(frame).includes('You win!'));

describe('the finished game', () => {
  const lab = 'ship-it';

  test('has a demo that wins with two coins, unless it needs three', async () => {
    expect(textsIn((await demo(lab)).at(-1))).toEqual(['2 of 3 coins', 'You win!']);
    expect(wins(await demo(lab, { constants: { COINS_TO_WIN: 3 } }))).toBe(false);
  });

  test.each([
    [3, true],
    [4, false],
  ])('by way of the high coin, needing %i coins, is won: %s', async (COINS_TO_WIN, won) => {
    const inputs = [
      ...getLab(lab).demo.slice(0, 6),
      ...[hold(20), hold(25, 'left'), hold(30, 'left', 'jump'), hold(20)],
      ...[hold(10, 'right'), hold(40, 'right', 'jump'), hold(60, 'right')],
    ];
    const frames = await demo(lab, { inputs, constants: { COINS_TO_WIN } });
    expect([textsIn(frames.at(-1))[0], wins(frames)]).toEqual(['3 of 3 coins', won]);
  });

  test('brings the coins back for the next game', async () => {
    const frames = await demo(lab, { inputs: [...getLab(lab).demo, hold(150)] });
    expect(textsIn(frames.at(-1))).toEqual(['0 of 3 coins']);
    expect(frames.at(-1).player.x).toBeCloseTo(32, 0);
  });

  test('takes away both place and speed at the spikes', async () => {
    const path = await players({ lab, inputs: [hold(1), hold(40, 'right')] });
    const back = path.find(({ x }, at) => x < path[at - 1]?.x);
    expect(back).toMatchObject({ x: 32, y: 144, vx: 0 });
  });

  test.each([
    [3, true],
    [4, false],
  ])('lets the fox on to a wall of %i tiles: %s', async (tiles, climbs) => {
    const level = { rows: [...Array(tiles).fill('..####'), '######'], top: -tiles };
    const inputs = [hold(50, 'right', 'jump')];
    const path = await players({ lab, level, player: { x: 16, y: 0 }, inputs });
    expect(path.at(-1).y).toBeCloseTo(climbs ? -16 * tiles : 0);
  });
});

describe('the gap', () => {
  const lab = 'ship-it-gap';

  async function crosses(GAP_TILES, runUp) {
    const inputs = [hold(runUp, 'right'), hold(50, 'right', 'jump')];
    const path = await players({ lab, constants: { GAP_TILES }, inputs });
    return path.some(({ grounded, x }) => grounded && x > 100);
  }

  test('is too wide for a jump of 5.5 tiles by 3.7, until it is 6', async () => {
    const frames = await demo(lab);
    expect(textsIn(frames.at(-1))).toEqual(['8 tiles', '5.5 across, 3.7 up']);
    expect(wins(frames)).toBe(false);
    expect(wins(await demo(lab, { constants: { GAP_TILES: 7 } }))).toBe(false);
    expect(wins(await demo(lab, { constants: { GAP_TILES: 6 } }))).toBe(true);
  });

  /** Coyote time runs out after a run-up of this many ticks. */
  const LATEST = 41;
  const table = [...page.matchAll(/^\| (\d) tiles \| (\d+) \|/gm)].map(([, ...row]) =>
    row.map(Number),
  );

  test.each([3, 4, 5, 6])('of %i tiles leaves as many ticks as the page says', async (gap) => {
    const earliest = LATEST + 1 - new Map([...table, [6, 10]]).get(gap);
    const results = [];
    for (const runUp of [earliest - 1, earliest, LATEST, LATEST + 1]) {
      results.push(await crosses(gap, runUp));
    }
    expect(results).toEqual([false, true, true, false]);
  });

  test('of 6 tiles needs a press past the edge, and 7 is too far even then', async () => {
    const path = await players({ lab, inputs: [hold(LATEST - 9, 'right')] });
    expect(path.at(-1).x).toBeGreaterThan(80);
    for (let runUp = LATEST - 9; runUp <= LATEST; runUp++) {
      expect(await crosses(7, runUp)).toBe(false);
    }
  });
});

describe('the spikes', () => {
  const lab = 'ship-it-spikes';

  test('catch a hop that is above every pixel of their picture', async () => {
    const frames = await demo(lab);
    const [picture] = loadArt().strips.find(({ name }) => name === 'spikes').frames;
    const tips = 80 - 16 + picture.findIndex((row) => row.some((key) => key !== CLEAR));
    expect(frames.at(-1).player.hit[1]).toBeLessThan(tips - 2);
    expect(wins(frames)).toBe(false);
  });
});
