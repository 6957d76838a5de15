import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const OPEN = { level: { rows: ['.'] }, player: { x: -20.25, y: -3.5 } };
/** In order of angle, 45 degrees apart. */
const DIRECTIONS = [
  'right',
  'right up',
  'up',
  'up left',
  'left',
  'left down',
  'down',
  'down right',
];
const labels = ({ trace }) => trace.shapes.flatMap(({ text }) => text ?? []);

describe('the finished steering', () => {
  const lab = 'eight-way-movement';

  test.each([0.046875, 1.5, 24])('covers %d px a tick in all eight directions', async (speed) => {
    const inputs = DIRECTIONS.map((way) => hold(1, ...way.split(' ')));
    const path = [
      OPEN.player,
      ...(await players({ lab, ...OPEN, inputs, constants: { WALK_SPEED: speed } })),
    ];
    for (const index of DIRECTIONS.keys()) {
      const [from, to] = path.slice(index);
      expect(to.direction).toBeCloseTo(45 * index);
      expect(to.x - from.x).toBeCloseTo(speed * Math.cos((index * Math.PI) / 4), 9);
      expect(to.y - from.y).toBeCloseTo(-speed * Math.sin((index * Math.PI) / 4), 9);
    }
  });

  test('stands still with no keys or opposite ones, and keeps its direction', async () => {
    const inputs = [hold(1, 'up'), hold(3), hold(3, 'left', 'right'), hold(3, 'up', 'down')];
    const path = await players({ lab, ...OPEN, inputs });
    expect(path.at(-1)).toMatchObject({ x: path[0].x, y: path[0].y, direction: 90 });
  });

  test('slides along a wall at 71% of its speed', async () => {
    const path = await players({ lab, inputs: [hold(30, 'down', 'right')] });
    expect(path[29].y).toBe(path[28].y);
    expect((path[29].x - path[28].x) / 1.5).toBeCloseTo(0.71);
  });

  test('fetches every coin in its demo', async () => {
    const { frames } = await run({ lab, inputs: getLab(lab).demo });
    expect(labels(frames.at(-1))).toEqual(['7 of 7 coins']);
  });
});

describe('the race of eight foxes', () => {
  const lab = 'eight-way-movement-race';

  const race = (changes) => run({ lab, inputs: [hold(60)], ...changes });

  test('has diagonals 41% faster: 85 px against 60', async () => {
    const { frames } = await race();
    const [straight, diagonal] = frames[30].trace.watches.map(({ value }) => value);
    expect(diagonal / straight).toBeCloseTo(1.41);
    expect(labels(frames.at(-1)).sort()).toEqual([
      ...Array(4).fill('60 px'),
      ...Array(4).fill('85 px'),
    ]);
  });

  test('has diagonals of 57 px when the others are 40', async () => {
    const { player, actors } = (await race({ constants: { WALK_SPEED: 1 } })).frames.at(-1);
    const distances = [player, actors[0]].map(({ x, y }) => Math.hypot(x - 160, y - 96));
    expect(distances.map(Math.round)).toEqual([57, 40]);
  });

  test('reports NaN if the fix has no if', async () => {
    const steer = getFix(lab).fixed['steer.ts'].replace('if (length > 0)', '');
    expect((await race({ files: { 'steer.ts': steer } })).fault.message).toContain('NaN');
  });
});

describe('the figures', () => {
  test('give a diagonal a length of 1.41, and no keys no angle', async () => {
    const inputs = [hold(1, 'right', 'up'), hold(1, 'left', 'right')];
    const { frames } = await run({ lab: 'eight-way-movement-vector', inputs });
    expect(labels(frames[0])).toEqual(['dx 1', 'dy -1', 'length 1.41', 'angle 45°', 'right + up']);
    expect(labels(frames[1])).toEqual(['dx 0', 'dy 0', 'length 0', 'angle none', 'left + right']);
  });

  test('show the steps for 0, 45 and 90 degrees on the ticks that the page cites', async () => {
    const lab = 'eight-way-movement-steps';
    const { frames } = await run({ lab, inputs: getLab(lab).demo });
    const shown = [20, 80, 140].map((tick) => labels(frames[tick - 1]));
    expect(shown.map(([given, , x, , y]) => [given, x, y])).toEqual([
      ['1.5 px at 0°', 'is 1.5', 'is 0'],
      ['1.5 px at 45°', 'is 1.06', 'is -1.06'],
      ['1.5 px at 90°', 'is 0', 'is -1.5'],
    ]);
  });
});
