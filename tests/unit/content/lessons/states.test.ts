import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { arrowsBetween } from '../../../../src/program/outline.ts';
import { findStateTables } from '../../../../src/program/state-tables.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const OPEN = { level: { rows: ['.'] }, player: { x: -0.5, y: -0.5 } };
const ROLL_FIRST = [hold(5, 'dash'), hold(5, 'dash', 'attack')];
const ATTACK_FIRST = [hold(5, 'attack'), hold(5, 'dash', 'attack')];
const AMBUSH = [hold(3, 'jump'), hold(3, 'jump', 'attack'), hold(5, 'left')];

const play = (lab, inputs, files) => players({ lab, ...OPEN, inputs, files });
const edit = (lab, file, change) => ({ [file]: change(getLab(lab).program[file]) });
const skates = (path) =>
  path.some(({ animation, x }, at) => at > 0 && animation === 'attack' && x !== path[at - 1].x);

describe('flags', () => {
  const lab = 'states-flags';

  test('let the fox skate while it attacks', async () => {
    expect(skates(await play(lab, ROLL_FIRST))).toBe(true);
    expect(skates(await play(lab, ATTACK_FIRST))).toBe(true);
    expect(skates((await play(lab, getLab(lab).demo)).slice(133, 135))).toBe(true);
  });

  test("the figure's demo lights eight cards, one at a time", async () => {
    const { frames } = await run({ lab: 'states-mixes', inputs: getLab('states-mixes').demo });
    const lit = frames.map(({ trace }) =>
      trace.shapes.filter(({ kind, colour }) => kind === 'text' && colour === 'yellow'),
    );
    expect(new Set(lit.map((labels) => labels.map(({ text }) => text).join())).size).toBe(8);
    expect(lit.every((labels) => new Set(labels.map(({ at }) => at[0])).size === 1)).toBe(true);
  });
});

describe('the switch', () => {
  const lab = 'states-switch';

  test('plays the demo as the finished machine does, and still rolls on tick 135', async () => {
    const seen = async (id) =>
      (await play(id, getLab(lab).demo)).map(({ state, x, frame, alpha }) => [
        state,
        x,
        frame,
        alpha,
      ]);
    const path = await seen(lab);
    expect(path).toEqual(await seen('states'));
    expect(path[134][0]).toBe('roll');
  });

  test('loses a press that comes during a roll', async () => {
    const path = await play(lab, [...ROLL_FIRST, hold(5, 'attack')]);
    expect([...new Set(path.map(({ state }) => state))]).toEqual(['roll', 'move']);
  });
});

describe('the finished machine', () => {
  const lab = 'states';

  test.each([
    ['roll', ROLL_FIRST],
    ['attack', ATTACK_FIRST],
    ['roll', [hold(5, 'attack', 'dash', 'jump')]],
  ])('stays in %s when more buttons are down', async (state, inputs) => {
    const path = await play(lab, inputs);
    expect(path).toMatchObject(path.map(() => ({ state, animation: state, alpha: 1 })));
    expect(skates(path)).toBe(false);
  });

  test.each([
    ['right', 1, 0],
    ['up', 0, -1],
    ['left', -1, 0],
    ['down', 0, 1],
  ])('rolls %s at 3 px a tick until the button comes up', async (way, dx, dy) => {
    const path = await play(lab, [hold(1, way), hold(11, 'dash'), hold(3)]);
    expect(path.at(-1)).toMatchObject({ state: 'move', speed: 0 });
    expect(path.at(-1).x - path[0].x).toBeCloseTo(30 * dx);
    expect(path.at(-1).y - path[0].y).toBeCloseTo(30 * dy);
  });

  test('a new return adds an arrow, and an attack that ends the roll', async () => {
    const arrows = async (files) =>
      arrowsBetween(
        (await run({ lab, files, inputs: [hold(1)] })).frames[0].trace.machine,
        findStateTables({ ...getLab(lab).program, ...files }),
      );
    expect(await arrows()).toEqual({
      move: ['roll', 'attack', 'hide'],
      roll: ['move'],
      attack: ['move'],
      hide: ['move', 'attack'],
    });
    const files = edit(lab, 'states.ts', (code) =>
      code.replace('if (!input.held.dash)', "if (input.pressed.attack) return 'attack';\n$&"),
    );
    expect((await arrows(files)).roll).toEqual(['move', 'attack']);
    const path = await play(lab, ROLL_FIRST, files);
    expect([path.at(-1).state, skates(path)]).toEqual(['attack', false]);
  });

  test('makes the calls in the drawing', async () => {
    const spy = `for (const [name, state] of Object.entries(states)) {
      for (const [call, real] of Object.entries(state)) {
        state[call] = (...given) => (console.log(name + '.' + call), real(...given));
      }
    }`;
    const files = edit(lab, 'states.ts', (code) => code + spy);
    const inputs = [hold(1), hold(2, 'jump'), hold(2, 'jump', 'attack')];
    const { frames } = await run({ lab, files, inputs });
    expect(frames.map(({ trace }) => trace.logs.join(' '))).toEqual([
      'move.update',
      'move.update move.exit hide.enter',
      'hide.update',
      'hide.update hide.exit attack.enter',
      'attack.update',
    ]);
  });
});

describe('restoring alpha before one return', () => {
  const lab = 'states-ghost';

  test('works for that arrow, and leaves a ghost after the other', async () => {
    expect((await play(lab, [hold(3, 'jump'), hold(1)])).at(-1).alpha).toBe(1);
    expect((await play(lab, AMBUSH)).at(-1)).toMatchObject({ state: 'move', alpha: 0.35 });
  });

  test('leaves the fox faint on tick 180 of the demo, until it hides again', async () => {
    const path = await play(lab, [...getLab(lab).demo, hold(3, 'jump'), hold(1)]);
    expect(path[179]).toMatchObject({ state: 'move', alpha: 0.35 });
    expect(path.at(-1).alpha).toBe(1);
  });
});
