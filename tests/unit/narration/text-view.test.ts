import { describe, expect, test } from 'vitest';
import { getLab } from '../../../src/content/catalogue.ts';
import { inputsOf, takeOf } from '../../../src/documents/scenario.ts';
import { columnsOf } from '../../../src/narration/columns.ts';
import { eventsOf } from '../../../src/narration/events.ts';
import { describeEdit, describeFrame, describeLevel } from '../../../src/narration/scene.ts';
import { openingOf } from '../../../src/playback/opening.ts';
import { setConstants } from '../../../src/program/constants.ts';
import { field, opened, walker } from '../../support/playback.ts';
import { hold, runInSandbox, updateWith } from '../../support/sandbox.ts';

const levelOf = (rows) => ({ rows, left: 0, top: 0, tileSize: 16 });

/** Runs a lab in the real sandbox, as the page does, and tells its story. */
async function tell(id, { rows, player, files, constants, inputs } = {}) {
  const own = getLab(id);
  const lab = {
    ...own,
    ...(rows && { level: levelOf(rows), actors: [] }),
    player: { ...own.player, ...player },
  };
  const { setting, demo } = openingOf(lab);
  const take = {
    ...takeOf(lab, { files: setConstants({ ...lab.program, ...files }, constants) }),
    setting,
  };
  const { frames, fault } = await runInSandbox(take, inputsOf(inputs ?? lab.demo));
  const story = { lab, frames: [demo.start, ...frames] };
  const lines = eventsOf(story, fault).map(({ tick, text }) => `${tick}: ${text}`);
  return { ...story, lines, text: lines.join('\n') };
}

const BOX = { left: 0, top: 0, width: 8, height: 8 };
const ROOM = ['#####', '#...#', '#...#', '#####'];

describe('walls', () => {
  test.each([
    ['right', 'right wall', 'x 56, y 28'],
    ['left', 'left wall', 'x 16, y 28'],
    ['up', 'top wall', 'x 36, y 16'],
    ['down', 'bottom wall', 'x 36, y 40'],
  ])('walking %s hits the %s once, on the tick of arrival', async (key, wall, place) => {
    const { lines, frames, text } = await tell('box-collision', {
      rows: ROOM,
      player: { x: 36, y: 28, mask: BOX },
      inputs: [hold(30, key)],
    });
    const end = frames.at(-1).player;
    const arrival = frames.find(({ player }) => player.x === end.x && player.y === end.y).tick;
    expect(lines.filter((line) => line.includes('hit the'))).toEqual([
      expect.stringMatching(`^${arrival}: .*hit the ${wall}`),
    ]);
    expect(text).toContain(`stopped at ${place}`);
  });

  test('sliding along a wall is not hitting it, and turning away is not a bounce', async () => {
    const { text } = await tell('box-collision', {
      rows: ROOM,
      player: { x: 56, y: 20, mask: BOX },
      inputs: [hold(8, 'right', 'down'), hold(4, 'left')],
    });
    expect(text).toContain('already against the right wall');
    expect(text).not.toMatch(/hit the|bounced/);
  });

  test('a refused step stops short of the wall', async () => {
    const { text } = await tell('point-collision-sticky', { constants: { WALK_SPEED: 15 } });
    expect(text).toContain('stopped 12 px before the right wall');
  });

  test('code with no collision goes inside a wall, or through it when fast', async () => {
    const at = (speed) => ({
      rows: ['..#...'],
      player: { x: 20, y: 4, mask: BOX },
      files: updateWith(`player.vx = ${speed}; player.x += player.vx;`),
      inputs: [hold(60 / speed)],
    });
    const slow = await tell('facing', at(6));
    expect(slow.text).toContain('1: moving right; mask is 2 px inside a wall, at x 26, y 4');
    expect(slow.text).toContain('5: out of the wall');
    expect(slow.text).not.toContain('through');
    const fast = await tell('facing', at(30));
    expect(fast.text).toContain('went through a wall, from x 20, y 4 to x 50, y 4');
  });

  test('a reversed velocity at a wall is a bounce', async () => {
    const { text } = await tell('facing', {
      rows: ['..#'],
      player: { x: 10, y: 4, vx: 5, mask: BOX },
      files: updateWith(
        'player.x += player.vx; if (player.x > 24) { player.x = 48 - player.x; player.vx *= -1; }',
      ),
      inputs: [hold(5)],
    });
    expect(text).toContain('3: bounced off the right wall');
  });

  test.each(['slopes', 'slopes-bounce', 'loops-and-rolling', 'showpiece', 'template-momentum'])(
    'the hills and loops of %s are never called walls',
    async (id) => {
      const { text } = await tell(id);
      expect(text).toContain('moving right');
      expect(text).not.toMatch(/hit the|inside a wall|through a wall|bounced/);
    },
  );

  test('a 45° slope up to a ledge is not a wall', async () => {
    const { text, frames } = await tell('floors-and-platforms', {
      rows: ['............', '............', '.../########', '############'],
      player: { x: 16, y: 48 },
      inputs: [hold(50, 'right')],
    });
    expect(frames.at(-1).player.y).toBeCloseTo(32);
    expect(text).not.toMatch(/wall|left the ground/);
  });

  test('the momentum controller hits a real wall', async () => {
    const { text } = await tell('loops-and-rolling', {
      rows: [...Array(4).fill('.......#'), '########'],
      player: { x: 24, y: 45 },
      inputs: [hold(120, 'right')],
    });
    expect(text.match(/hit the right wall/g)).toHaveLength(1);
  });
});

describe('jumps', () => {
  const FLAT = [...Array(7).fill('....'), '####'];

  test('a jump is told with its real peak and time in the air', async () => {
    const { lines, frames } = await tell('jumping', {
      rows: FLAT,
      player: { x: 24, y: 112 },
      inputs: [hold(5), hold(80, 'jump')],
    });
    const airborne = frames.slice(1).filter(({ player }) => !player.grounded);
    const top = airborne.reduce((a, b) => (b.player.y < a.player.y ? b : a));
    const height = Number((112 - top.player.y).toFixed(3));
    expect(lines[0]).toContain('6: pressed jump; left the ground, going up, at x 24, y 112');
    expect(lines).toContainEqual(
      expect.stringContaining(`${top.tick}: highest point, after rising ${height} px`),
    );
    expect(lines.at(-1)).toContain(
      `landed at x 24, y 112, after ${airborne.length} ticks in the air and a height of ${height} px`,
    );
  });

  test('a low roof is a ceiling', async () => {
    const { text } = await tell('jumping', {
      rows: ['####', '....', '....', '####'],
      player: { x: 24, y: 48 },
      inputs: [hold(5), hold(30, 'jump')],
    });
    expect(text).toContain('hit the ceiling');
  });

  test('a landing names a one-way tile or a platform', async () => {
    const { text } = await tell('floors-and-platforms');
    expect(text).toMatch(/landed on a one-way tile[\s\S]*landed on a platform/);
  });

  test('a respawn is not a move through the walls', async () => {
    const { text } = await tell('jumping', {
      rows: ['......', '......', '......', '##....', '##....'],
      player: { x: 16, y: 48 },
      inputs: [hold(25, 'right'), hold(50)],
    });
    expect(text).toMatch(/left the level[\s\S]*put back at/);
    expect(text).not.toContain('through');
  });
});

test('keys, state, animation and facing are told on their ticks', async () => {
  const { text } = await tell('dash', { inputs: [hold(5, 'up'), hold(1, 'dash'), hold(30)] });
  expect(text).toContain('1: pressed up; moving up; animation idle → run; facing right → up');
  expect(text).toMatch(/6: released up; pressed dash; .*state move → dash; animation run → dash/);
  expect(text).toContain('state dash → move');
});

const script = (body, ticks) =>
  tell('facing', {
    rows: Array(20).fill('.'.repeat(60)),
    player: { x: 100, y: 100 },
    files: updateWith(body, "import { debug, remove, spawn } from 'framestep';"),
    inputs: [hold(ticks)],
  });

test('actors, text, watches, a lost picture and a fault are told', async () => {
  const { lines } = await script(
    `if (world.tick === 2) spawn(world, { x: 5, y: 6, animation: 'coin' });
     if (world.tick === 4) remove(world, world.actors[0]);
     if (world.tick >= 5) debug.text(0, 0, 'Hello');
     debug.watch('late', world.tick >= 6);
     if (world.tick === 7) player.frame = 99;
     if (world.tick === 9) throw new Error('Oh dear');`,
    10,
  );
  expect(lines).toEqual([
    '2: an actor (coin) appeared at x 5, y 6',
    '4: an actor (coin) went, leaving 0',
    '5: text “Hello”',
    '6: late false → true',
    '7: no picture: idle has no frame 99',
    expect.stringMatching(/^9: the code stopped at update\.ts:8\. .*Oh dear/),
  ]);
});

test('the camera is told when it starts, stops, cuts and loses the player', async () => {
  const { lines } = await script(
    `if (world.tick > 2 && world.tick < 6) world.camera.left += 2;
     if (world.tick === 20) world.camera.left = 700;`,
    20,
  );
  expect(lines).toEqual([
    '3: camera moving right',
    '6: camera stopped at x 6, y 0',
    '20: camera jumped to x 700, y 0; the screen goes 60 px outside the level; off the screen',
  ]);
});

test('a flicker and a counter are summed up, and hide nothing else', async () => {
  const { lines } = await script(
    `player.state = world.tick % 2 ? 'a' : 'b';
     debug.text(0, 0, 'count ' + world.tick);
     if (world.tick === 300) debug.text(0, 0, 'Halfway');`,
    600,
  );
  const burst = '(the first of 600 similar events, up to tick 600)';
  expect(lines).toEqual([
    `1: state move → a ${burst}; text “count 1” ${burst}`,
    '300: text “Halfway”',
    '600: state a → b; text “count 600”',
  ]);
});

test('the table has the inspected values, and the camera only if it moves', async () => {
  const rowOf = (story, tick) =>
    Object.fromEntries(columnsOf(story).map(({ name, cell }) => [name, cell(story.frames[tick])]));
  const camera = await tell('camera');
  expect(rowOf(camera, 40)).toMatchObject({
    keys: 'right',
    x: '85.5',
    lead: '72',
    animation: 'run',
    faces: 'right',
    'camera x': String(camera.frames[40].camera.left),
  });
  expect(rowOf(await tell('dash'), 40)).not.toHaveProperty('camera x');
});

test('a level is described as blocks, the nearest first', () => {
  const level = {
    ...levelOf(['##..-', '##./#']),
    curves: [{ shape: 'loop', at: [9, 2], radius: 3 }],
  };
  expect(describeLevel({ level, view: 'side' }, { x: 33, y: 0 })).toEqual([
    'Seen from the side, the level covers x 0 to 80, y 0 to 32, in tiles of 16 px. y grows downward.',
    'Solid: x 0 to 32, y 0 to 32.',
    'Slope rising to the right: x 48 to 64, y 16 to 32.',
    'One-way: x 64 to 80, y 0 to 16.',
    'Solid: x 64 to 80, y 16 to 32.',
    'A loop of radius 48 px stands on x 144, y 32.',
  ]);
});

test('a frame is described with what the code drew and asked', async () => {
  const { lab, frames } = await script(
    "debug.box(1, 2, 3, 4, 'pink'); debug.text(0, 0, 'Hi'); spawn(world, { animation: 'coin' });",
    1,
  );
  const facts = describeFrame(lab, frames[1]).join('\n');
  expect(facts).toContain('The player is at x 100, y 100: idle frame 0');
  expect(facts).toContain('Actor 0 is at x 0, y 0: coin frame 0');
  expect(facts).toContain('Text: Hi.\nDrawn: pink box over x 1 to 4, y 2 to 6.');
  const probing = await tell('point-collision');
  expect(describeFrame(probing.lab, probing.frames[50]).at(-1)).toMatch(/^Probes: .* is solid/);
});

test('the ghost of an edit is put into words', async () => {
  const playback = await opened(field());
  await playback.edit(walker(2));
  expect(describeEdit(playback.comparison)).toBe(
    'Your edit changed the path from tick 1. It ended at x 120, y 8, and now ends at x 240, y 8.',
  );
});
