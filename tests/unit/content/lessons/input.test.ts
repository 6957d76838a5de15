import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const OPEN = { level: { rows: ['.'] }, player: { x: -7.25, y: 0.5 } };
const DIRECTIONS = { left: [-1.5, 0], right: [1.5, 0], up: [0, -1.5], down: [0, 1.5] };

const edit = (lab, file, from, to) => ({ [file]: getLab(lab).program[file].replace(from, to) });
const last = async (scenario) => (await players({ ...OPEN, ...scenario })).at(-1);
const velocity = async (scenario) => last(scenario).then(({ vx, vy }) => [vx, vy]);
const inChat = (span) => ({ ...span, pointer: [260, 20] });
/** The keys go down in the game, and come up in the chat window. */
const letGoElsewhere = (...actions) => [
  hold(5, ...actions),
  inChat(hold(5, ...actions)),
  inChat(hold(5)),
  hold(5),
];

describe('throwing coins', () => {
  const lab = 'input-actions';

  test("a tap of six ticks throws six, and the demo's half second throws 30", async () => {
    const path = await players({ lab, inputs: getLab(lab).demo });
    expect([46, 156, 186].map((tick) => path[tick - 1].thrown)).toEqual([6, 12, 42]);
  });

  test('the chart has a bar for each held tick, one press and one release', async () => {
    const { frames } = await run({ lab: 'input-edges', inputs: [hold(6, 'attack'), hold(3)] });
    const bars = frames
      .at(-1)
      .trace.shapes.filter(({ kind, at }) => kind === 'line' && at[0] === at[2]);
    expect(bars.map(({ colour }) => colour)).toEqual([...Array(6).fill('yellow'), 'cyan', 'pink']);
  });
});

describe('the finished keys', () => {
  const lab = 'input';

  test.each([0, 1, 2])('steer and throw alike on device %i', async (DEVICE) => {
    const inputs = [
      hold(10, 'right'),
      hold(8, 'up', 'attack'),
      hold(4, 'left'),
      hold(2, 'down', 'attack'),
    ];
    expect(await last({ lab, inputs, constants: { DEVICE } })).toMatchObject({
      x: 1.75,
      y: -8.5,
      thrown: 2,
    });
  });

  test('follow the table when two bindings are swapped', async () => {
    const swap = (code) => (code === 'ArrowLeft' ? 'ArrowRight' : 'ArrowLeft');
    const files = edit(lab, 'actions.ts', /Arrow(Left|Right)/g, swap);
    expect(await velocity({ lab, files, inputs: [hold(2, 'right')] })).toEqual(DIRECTIONS.left);
  });

  test('let go of every key on the tick that the focus leaves', async () => {
    for (const way of Object.keys(DIRECTIONS)) {
      const path = await players({ lab, ...OPEN, inputs: letGoElsewhere(way, 'attack') });
      expect([path[4].vx, path[4].vy]).toEqual(DIRECTIONS[way]);
      expect(path.at(-1)).toMatchObject({ x: path[4].x, y: path[4].y, thrown: 1 });
    }
  });

  test('work again once the focus is back', async () => {
    const inputs = [...letGoElsewhere('right', 'attack'), hold(2, 'right', 'attack')];
    expect(await last({ lab, inputs })).toMatchObject({ vx: 1.5, thrown: 2 });
  });
});

describe('keys that ignore blur', () => {
  const lab = 'input-stuck';

  test('stick when let go in the chat, by pointing at it or holding jump', async () => {
    expect(await velocity({ lab, inputs: letGoElsewhere('up') })).toEqual(DIRECTIONS.up);
    const inputs = [hold(2, 'left'), hold(2, 'left', 'jump'), hold(2, 'jump'), hold(2)];
    expect(await velocity({ lab, inputs })).toEqual(DIRECTIONS.left);
  });

  test('come free when the same key is pressed again', async () => {
    const inputs = [...letGoElsewhere('right'), hold(2, 'right'), hold(1)];
    expect(await velocity({ lab, inputs })).toEqual([0, 0]);
  });

  test('stick in the demo, even after the focus has come back', async () => {
    const path = await players({ lab, inputs: getLab(lab).demo });
    expect(path[109]).toMatchObject({ vx: 1.5, browser: { focused: false, fingers: [] } });
    expect(path[169]).toMatchObject({ vx: 1.5, browser: { focused: true, fingers: [] } });
  });
});
