import { expect, test } from 'vitest';
import { layOut } from '../../../src/components/lab/inspector/layout.ts';

const MACHINES = {
  one: { move: [] },
  two: { move: ['dash'], dash: ['move'] },
  hub: { move: ['roll', 'attack', 'hide'], roll: ['move'], attack: ['move'], hide: ['attack'] },
  five: {
    idle: ['run', 'attack', 'roll'],
    run: ['idle', 'attack', 'roll'],
    attack: ['idle'],
    roll: ['idle', 'bump'],
    bump: ['idle'],
  },
};

const gapTo = (box, x, y) =>
  Math.max(Math.abs(x - box.x) - box.width / 2, Math.abs(y - box.y) - box.height / 2);

test.each(Object.entries(MACHINES))(
  '%s: arrows join their boxes and miss the rest',
  (_, machine) => {
    const { states, arrows, width, height } = layOut(machine);
    expect(width).toBeLessThan(320);
    expect(height).toBeLessThanOrEqual(100);
    expect(arrows).toHaveLength(Object.values(machine).flat().length);

    const boxOf = (name) => states.find((state) => state.name === name);
    for (const { from, to, path } of arrows) {
      const [x1, y1, x2, y2] = path.match(/[\d.]+/g).map(Number);
      expect(gapTo(boxOf(from), x1, y1)).toBeCloseTo(1);
      expect(gapTo(boxOf(to), x2, y2)).toBeCloseTo(1);
      for (let share = 0; share <= 1; share += 0.05) {
        const gaps = states.map((box) =>
          gapTo(box, x1 + (x2 - x1) * share, y1 + (y2 - y1) * share),
        );
        expect(Math.min(...gaps)).toBeGreaterThan(0);
      }
    }
  },
);

test('two states sit side by side, in the order of their table', () => {
  const [move, dash] = layOut(MACHINES.two).states;
  expect(move.y).toBe(dash.y);
  expect(move.x).toBeLessThan(dash.x);
});

test('a huge machine shows its first 16 states, each in its own place', () => {
  const names = ['constructor', ...'abcdefghijklmnopqrs'];
  const others = (name) => names.filter((other) => other !== name);
  const { states } = layOut(Object.fromEntries(names.map((name) => [name, others(name)])));
  expect(new Set(states.map(({ x, y }) => `${x} ${y}`)).size).toBe(16);
});
