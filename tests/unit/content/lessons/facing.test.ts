import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import page from '../../../../src/content/docs/lessons/facing.mdx?raw';
import { hold, players, run } from '../../../support/sandbox.ts';

const [RIGHT, UP, LEFT, DOWN] = [0, 1, 2, 3];
const DIAGONALS = [45, 135, 225, 315];
const EVERY_DEGREE = Array.from({ length: 360 }, (_, degree) => degree);

const returnLine = (id) => /return .*/.exec(getFix(id).fixed['facing.ts'])[0];
const [REMAINDER, WRAP] = ['facing-dial', 'facing-dial-wrap'].map(returnLine);

const column = (path, field) => path.map((player) => player[field]);
const changes = (values) => values.filter((value, at) => at > 0 && value !== values[at - 1]).length;
const demo = (lab, more = {}) => players({ lab, inputs: getLab(lab).demo, ...more });

/** The dial's facing.ts with another return line. */
const dialWith = (line, top = '') => ({
  'facing.ts': `${top}\n${getLab('facing-dial').program['facing.ts'].replace(/return .*/, line)}`,
});

/** What the dial's `facingOf` answers for each angle. */
async function facingsOf(angles, files = {}, constants = {}) {
  const update = `import { facingOf } from './facing';
    export function update(player) { player.answers = [${angles}].map((a) => facingOf(a)); }`;
  const [{ answers }] = await players({
    lab: 'facing-dial',
    files: { ...files, 'update.ts': update },
    constants,
    inputs: [hold(1)],
  });
  return answers;
}

/** The numbers that the dial writes in its slices, and those of them that are red. */
async function slices(scenario = {}) {
  const { frames } = await run({ lab: 'facing-dial', inputs: [hold(1)], ...scenario });
  const labels = frames[0].trace.shapes.filter(({ text }) => /^-?\d+$/.test(text));
  const numbers = (shapes) => shapes.map(({ text }) => Number(text));
  return { all: numbers(labels), red: numbers(labels.filter(({ colour }) => colour === 'red')) };
}

/** The finished `animate`'s facing after each heading in turn, starting from right. */
async function facingsAlong(headings, constants = {}) {
  const update = `import { animate } from './animate';
    export function update(player, input, world) {
      player.direction = [${headings}][world.tick - 1];
      animate(player, world.sheet);
    }`;
  const inputs = [hold(headings.length)];
  const files = { 'update.ts': update };
  return column(await players({ lab: 'facing', files, constants, inputs }), 'facing');
}

describe('the strip', () => {
  test('the local frame grows 0.25 a tick, and the run ends on tick 32', async () => {
    const path = await players({ lab: 'facing', inputs: [hold(33, 'right')] });
    expect(column(path.slice(0, 4), 'localFrame')).toEqual([0.25, 0.5, 0.75, 1]);
    expect(column(path, 'frame')).toEqual(path.map((_, at) => Math.floor(at / 4) % 8));
    expect(path.flatMap(({ animationEnded }, at) => (animationEnded ? at + 1 : []))).toEqual([32]);
  });

  test.each([
    ['right', 0],
    ['up', 8],
    ['left', 16],
    ['down', 24],
  ])('running %s plays the eight frames from %i', async (key, first) => {
    const frames = new Set(
      column(await players({ lab: 'facing', inputs: [hold(40, key)] }), 'frame'),
    );
    expect([...frames]).toEqual(Array.from({ length: 8 }, (_, local) => first + local));
  });

  test('on tick 82 the demo faces up, on frame 12', async () => {
    expect((await demo('facing'))[81]).toMatchObject({ facing: UP, frame: 12 });
  });

  test('turning up on frame 4 shows frame 12', async () => {
    const path = await players({ lab: 'facing', inputs: [hold(17, 'right'), hold(1, 'up')] });
    expect(column(path.slice(-2), 'frame')).toEqual([4, 12]);
  });

  test('at 6 ticks a frame, a turn on tick 8 still reaches local frame 2 on tick 13', async () => {
    const path = await players({
      lab: 'facing',
      constants: { PLAY_RATE: 2 / 3 },
      inputs: [hold(7, 'right'), hold(6, 'up')],
    });
    expect(column(path.slice(-2), 'frame')).toEqual([8 + 1, 8 + 2]);
  });

  test('standing still uses four frames a facing', async () => {
    const path = await players({ lab: 'facing', inputs: [hold(1, 'down'), hold(70)] });
    expect([...new Set(column(path.slice(1), 'frame'))]).toEqual([12, 13, 14, 15]);
  });

  test('against the top wall the fox runs on the spot, clear of the strip overlay', async () => {
    const [overlay, fox] = [35, 26];
    const path = (await players({ lab: 'facing', inputs: [hold(120, 'up')] })).slice(-32);
    expect(changes(column(path, 'y'))).toBe(0);
    expect(new Set(column(path, 'frame')).size).toBe(8);
    expect(path[0].y - fox).toBeGreaterThan(overlay);
  });
});

describe('the dial', () => {
  test('rounding gives 4 from 315° to 359°, and nowhere else', async () => {
    const facings = await facingsOf(EVERY_DEGREE);
    expect(EVERY_DEGREE.filter((degree) => facings[degree] === 4)).toEqual(EVERY_DEGREE.slice(315));
    expect(await slices()).toEqual({ all: [0, 1, 2, 3, 4], red: [4] });
  });

  test("the tutorials' formula gives the same answers", async () => {
    const [formula] = /Math\.floor\(\(Math.*/.exec(page);
    const theirs = await facingsOf(EVERY_DEGREE, dialWith(`return ${formula};`));
    expect(theirs).toEqual(await facingsOf(EVERY_DEGREE));
  });

  test('the demo asks for frame 32 at 350°, and for facing -1 at -90°', async () => {
    const past = (await demo('facing-dial'))[223];
    expect([Math.round(past.direction), past.frame]).toEqual([350, 32]);
    const more = { files: dialWith(REMAINDER), constants: { EXTRA_TURNS: -1 } };
    expect((await demo('facing-dial', more))[164]).toMatchObject({ direction: -90, facing: -1 });
  });

  test('negative angles turn three slices red, until they are wrapped', async () => {
    const constants = { EXTRA_TURNS: -1 };
    expect((await slices({ constants, files: dialWith(REMAINDER) })).red).toEqual([-3, -2, -1]);
    const files = dialWith(WRAP);
    expect(await slices({ constants, files })).toEqual({ all: [0, 1, 2, 3], red: [] });
    expect(await facingsOf([-90, -10, 450, 720], files)).toEqual([DOWN, RIGHT, UP, RIGHT]);
  });

  test('with eight directions each diagonal has a facing, and the fox has a picture', async () => {
    const [files, constants] = [dialWith(WRAP), { DIRECTIONS: 8 }];
    expect(await facingsOf([...DIAGONALS, 359], files, constants)).toEqual([1, 3, 5, 7, 0]);
    expect(await slices({ files, constants })).toEqual({ all: [0, 1, 2, 3, 4, 5, 6, 7], red: [] });
    const path = await demo('facing-dial', { files, constants });
    expect(Math.max(...column(path, 'frame'))).toBeLessThan(32);
  });

  test('ties go up, left, down and right', async () => {
    expect(await facingsOf(DIAGONALS, dialWith(REMAINDER))).toEqual([UP, LEFT, DOWN, RIGHT]);
  });

  test('rounding halves to even, as GameMaker does, sends them right, left, left, right', async () => {
    const toEven = 'const round = (n) => (n % 1 === 0.5 ? 2 * Math.round(n / 2) : Math.round(n));';
    const files = dialWith(REMAINDER.replace('Math.', ''), toEven);
    expect(await facingsOf(DIAGONALS, files)).toEqual([RIGHT, LEFT, LEFT, RIGHT]);
  });
});

describe.each([
  ['up', UP],
  ['left', LEFT],
  ['down', DOWN],
])('letting go of %s', (key, facing) => {
  const stop = async (lab) =>
    column(await players({ lab, inputs: [hold(1, key), hold(1)] }), 'facing');

  test('snaps the fox to the right', async () => {
    expect(await stop('facing-snap')).toEqual([facing, RIGHT]);
  });

  test('keeps the facing in the finished code', async () => {
    expect(await stop('facing')).toEqual([facing, facing]);
  });
});

test('on tick 122 the demo has stopped running left, and its direction is 0', async () => {
  const path = await demo('facing-snap');
  expect([path[115].direction, path[121].direction]).toEqual([180, 0]);
});

describe('diagonals', () => {
  const turnsInDemo = async (more) => changes(column(await demo('facing-flicker', more), 'facing'));

  test('the demo flickers just as often with a shake of 1° as with 3°', async () => {
    const turns = await turnsInDemo({});
    expect(turns).toBeGreaterThan(10);
    expect(await turnsInDemo({ constants: { WOBBLE: 1 } })).toBe(turns);
  });

  test('a shake that is larger than the stickiness flickers after the fix too', async () => {
    const files = { 'animate.ts': getFix('facing-flicker').fixed['animate.ts'] };
    expect(await turnsInDemo({ files })).toBe(1);
    expect(await turnsInDemo({ files, constants: { WOBBLE: 11 } })).toBeGreaterThan(10);
  });

  test.each(DIAGONALS)(
    '0.1° either side of %i° flickers only with no stickiness',
    async (angle) => {
      const headings = [-0.1, 0.1, -0.1, 0.1].map((shake) => angle + shake);
      expect(changes(await facingsAlong(headings, { STICKINESS: 0 }))).toBe(3);
      expect(changes(await facingsAlong(headings))).toBe(0);
    },
  );

  test('the fox turns up at 55°, and back at 35°', async () => {
    expect(await facingsAlong([54.9, 55, 35.1, 35])).toEqual([RIGHT, UP, UP, RIGHT]);
  });

  test('adding the up key to the right key keeps the fox looking right', async () => {
    const path = await players({
      lab: 'facing',
      inputs: [hold(1, 'right'), hold(1, 'right', 'up')],
    });
    expect(path[1]).toMatchObject({ direction: 45, facing: RIGHT });
  });

  test('a stickiness of 40 looks right while heading almost straight up', async () => {
    expect(await facingsAlong([84], { STICKINESS: 40 })).toEqual([RIGHT]);
  });

  test('the finished code wraps any angle', async () => {
    expect(await facingsAlong([-90, 450, 359, -540])).toEqual([DOWN, UP, RIGHT, LEFT]);
  });
});
