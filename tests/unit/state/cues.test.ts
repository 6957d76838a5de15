import { describe, expect, test } from 'vitest';
import { cueOf } from '../../../src/components/lesson/cue.ts';
import { getLab } from '../../../src/content/catalogue.ts';
import { LabModel } from '../../../src/state/lab/lab-model.ts';
import { Source } from '../../../src/state/lab/source.ts';
import { changes, pageLabs, playCue, undoChange } from '../../../src/state/lesson/labs.ts';
import { wait } from '../../support/playback.ts';
import { newSandbox } from '../../support/sandbox.ts';

const id = 'box-collision-tunnel';

function onPage(ready = true) {
  const lab = getLab(id);
  const model = new LabModel(lab, new Source(lab), newSandbox());
  model.source.ready.value = ready;
  [pageLabs.value, changes.value] = [{ [id]: model }, []];
  return model;
}

async function play(props) {
  playCue(id, cueOf({ passage: id, ...props }).cue);
  await Promise.resolve();
}

const speedIn = ({ source }) => source.program.value['steer.ts'].match(/WALK_SPEED = (.*);/)[1];

describe('a cue', () => {
  test('sets a slider, an overlay and lines, and Undo takes all of them back', async () => {
    const model = onPage();
    await play({ set: { WALK_SPEED: 12 }, overlay: 'velocity', file: 'boxes.ts', name: 'pushX' });
    expect(speedIn(model)).toBe('12');
    expect(model.overlays.value).toContain('velocity');
    expect(model.source.file.value).toBe('boxes.ts');

    undoChange(id);
    expect(model.source.program.value).toEqual(model.lab.program);
    expect(model.overlays.value).toEqual(model.lab.overlays);
    expect([model.source.file.value, model.source.highlighted.value]).toEqual([
      'collide.ts',
      undefined,
    ]);
  });

  test('is undone in order, once however often it was pressed, and keeps later typing', async () => {
    const model = onPage();
    for (const WALK_SPEED of [12, 4, 4]) await play({ set: { WALK_SPEED } });
    model.source.write('collide.ts', '// mine');
    undoChange(id);
    expect(speedIn(model)).toBe('12');
    undoChange(id);
    expect([speedIn(model), changes.value]).toEqual(['14', []]);
    expect(model.source.program.value['collide.ts']).toBe('// mine');
  });

  test('that only sets a slider plays a paused game', async () => {
    const { playback } = onPage();
    await play({ tick: 10 });
    await play({ set: { WALK_SPEED: 12 } });
    expect(playback.playing).toBe(true);
    undoChange(id);
    expect(playback.paused).toBe(true);
  });

  test('is not undone over a later move of the same slider', async () => {
    const model = onPage();
    await play({ set: { WALK_SPEED: 12 } });
    model.source.tune([[{ file: 'steer.ts', name: 'WALK_SPEED' }, '12.8']]);
    undoChange(id);
    expect(speedIn(model)).toBe('12.8');
  });

  test('waits for saved work to load', async () => {
    const model = onPage(false);
    await play({ set: { WALK_SPEED: 12 } });
    expect(speedIn(model)).toBe('14');
    model.source.ready.value = true;
    await Promise.resolve();
    expect(speedIn(model)).toBe('12');
  });

  test('goes to a tick of the demo, and Undo goes back to where the reader was playing', async () => {
    const { playback } = onPage();
    await wait(playback, 5);
    playback.steer();
    await wait(playback, 10);
    const left = playback.timeline.current;

    await play({ tick: 124 });
    await playback.work();
    expect([playback.status, playback.timeline.current.player.x]).toEqual(['paused', 101]);
    undoChange(id);
    expect([playback.live, playback.playing, playback.timeline.current]).toEqual([
      true,
      true,
      left,
    ]);
  });

  test.each([
    [{ tick: 999 }, 'The demo ends on tick 233'],
    [{ overlay: 'walls' }, "no overlay 'walls'"],
    [{ set: { SPEED: 1 } }, 'no slider SPEED'],
    [{ set: { WALK_SPEED: 99 } }, 'goes from 0 to 24'],
    [{ file: 'gone.ts' }, 'no file gone.ts'],
    [{ passage: undefined, tick: 1 }, 'inside a <Passage>'],
  ])('with %o fails the build', (props, message) => {
    expect(() => cueOf({ passage: id, ...props })).toThrow(message);
  });
});
