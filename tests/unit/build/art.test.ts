import { convertIndexedToRgb, decode } from 'fast-png';
import { expect, test } from 'vitest';
import { compileArt } from '../../../src/build/art/compile.ts';
import { loadArt } from '../../../src/build/art/index.ts';
import { CLEAR, type PixelGrid } from '../../../src/build/art/picture.ts';
import { encodeStrip, pngName } from '../../../src/build/art/png.ts';
import { STRIPS } from '../../../src/documents/sheets.ts';
import { createActor } from '../../../src/engine/api/actor.ts';
import { alphaOf, backToFront, isVisible } from '../../../src/engine/looks.ts';
import { run, updateWith } from '../../support/sandbox.ts';

const { palette, strips } = loadArt();
const SOLE_ROW = 29;

function framesOf(name: string): PixelGrid[] {
  const strip = strips.find((candidate) => candidate.name === name);
  if (!strip) throw new Error(`no strip is named ${name}`);
  return strip.frames;
}

function lowestRow(frame: PixelGrid): number {
  return frame.findLastIndex((row) => row.some((key) => key !== CLEAR));
}

/** Compiles lines as a file, and returns the rows of its first frame. */
function draw(...lines: string[]): string[] | undefined {
  const art = compileArt({
    'palette.txt': 'palette\nk #000000\no #ff8800',
    'case.txt': lines.join('\n'),
  });
  return art.strips[0]?.frames[0]?.map((row) => row.join(''));
}

test('each PNG holds as many frames as its name says', () => {
  for (const strip of strips) {
    const count = Number(/_strip(\d+)\.png$/.exec(pngName(strip))?.[1]);
    const { width, height } = decode(encodeStrip(strip, palette));
    expect([width, height]).toEqual([count * strip.width, strip.height]);
  }
});

test('each PNG decodes to its frames, in a palette of at most 24 colours', () => {
  for (const strip of strips) {
    const pixels = convertIndexedToRgb(decode(encodeStrip(strip, palette)));
    const keys = strip.frames[0].flatMap((_, y) => strip.frames.flatMap((frame) => frame[y]));
    const wanted = keys.flatMap((key) => palette.get(key) ?? []);
    expect(Buffer.from(pixels).equals(Buffer.from(wanted)), strip.name).toBe(true);
  }
  expect(palette.size - 1).toBeLessThanOrEqual(24);
});

test('the sheets describe the strips as they are drawn', () => {
  for (const entry of Object.values(STRIPS).flatMap(Object.values)) {
    const frames = framesOf(entry.image);
    const drawn = { frames: frames.length, width: frames[0][0].length, height: frames[0].length };
    expect(entry).toMatchObject(drawn);
    expect(entry.frames % entry.directions).toBe(0);
    expect(entry.shadow ?? 0).toBeLessThan(framesOf('shadow').length);
  }
});

test.each(['attack', 'roll', 'bump', 'hat-idle', 'tree', 'bush', 'crate', 'sign'])(
  '%s ends standing on its origin, in every direction',
  (name) => {
    const { image, frames, directions, originY } = STRIPS['top-down'][name];
    const ends = framesOf(image).filter((_, index) => (index + 1) % (frames / directions) === 0);
    expect(ends.map(lowestRow)).toEqual(Array(directions).fill(originY - 1));
  },
);

test('the wobbly run is the run, lifted by the documented amounts', () => {
  const lifts = [0, 3, 4, 0, 0, 4, 2, 0];
  const corrected = framesOf('side-wobbly-run').map((frame, index) =>
    frame.map((_, y) => frame.at(y - lifts[index])),
  );
  expect(corrected).toEqual(framesOf('side-run'));
});

test('actors are drawn in rising depth, and otherwise in list order', () => {
  const actors = [5, undefined, -1, 0, undefined].map((depth, id) => createActor({ depth, id }));
  expect(backToFront(actors).map(({ id }) => id)).toEqual([2, 1, 3, 4, 0]);
});

test('a fade may overshoot, and hides the actor at 0', () => {
  const actors = [undefined, 2, 0.5, 0, -0.1].map((alpha) => createActor({ alpha }));
  expect(actors.map(alphaOf)).toEqual([1, 1, 0.5, 0, 0]);
  expect(actors.map(isVisible)).toEqual([true, true, true, false, false]);
});

const tick = (body: string) =>
  run({
    lab: 'facing',
    files: updateWith(body, "import { debug } from 'framestep';"),
    inputs: [{ ticks: 1 }],
  });

test.each(['alpha', 'depth', 'offsetX', 'offsetY'])('%s has to be a number', async (field) => {
  const { fault } = await tick(`player.${field} = 'half';`);
  expect(fault?.message).toContain(`player.${field} has to be a number`);
});

test('a fill and an arrow come out of the sandbox', async () => {
  const { frames } = await tick("debug.fill(1, 2, 3, 4, 'cyan'); debug.arrow(5, 6, 7, 8);");
  expect(frames[0].trace.shapes).toEqual([
    { kind: 'fill', at: [1, 2, 3, 4], colour: 'cyan' },
    { kind: 'arrow', at: [5, 6, 7, 8], colour: 'white' },
  ]);
});

test.each(['hero-idle', 'side-idle', 'side-skid', 'side-roll'])(
  'every frame of %s rests on the origin',
  (name) => {
    const rows = new Set(framesOf(name).map(lowestRow));
    expect([...rows]).toEqual([SOLE_ROW]);
  },
);

test('no two running frames are the same', () => {
  expect(new Set(framesOf('hero-run').map(String)).size).toBe(32);
});

test.each(['meadow-solid', 'hill-solid'])(
  '%s fills its cells, but for the outer corner pixels',
  (name) => {
    for (const [index, frame] of framesOf(name).entries()) {
      const gaps = frame.flat().filter((key) => key === CLEAR);
      expect(gaps.length).toBeLessThanOrEqual(index % 5 === 0 ? 4 : 0);
    }
  },
);

test('an outlined part is drawn with round corners', () => {
  const rows = draw('outlined a', 'oo', '', 'strip s 4 3', 'a');
  expect(rows).toEqual(['.kk.', 'kook', '.kk.']);
});

test('a part turns clockwise', () => {
  const rows = draw('grid a', 'ok', '', 'strip s 1 2', 'a turn');
  expect(rows).toEqual(['o', 'k']);
});

test('a wrapping strip carries a part round to the other side', () => {
  const rows = draw('grid a', 'ok', '', 'strip s 4 1 wrap', 'a 3 0');
  expect(rows).toEqual(['k..o']);
});

test.each([
  ['case.txt:3: ragged grid', ['grid a', 'oo', 'o']],
  ['case.txt:2: unknown colour "?"', ['grid a', 'o?']],
  ['case.txt:2: unknown part "a"', ['strip s 1 1', 'a']],
  ['case.txt:5: "a" sticks out', ['grid a', 'oo', '', 'strip s 1 1', 'a']],
])('bad source is refused with %s', (message, lines) => {
  expect(() => draw(...lines)).toThrow(message);
});
