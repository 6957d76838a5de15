import { afterEach, expect, test, vi } from 'vitest';
import { pollGamepads } from '../../../src/state/devices/gamepad.ts';

afterEach(() => vi.unstubAllGlobals());

test('only a gamepad with the standard mapping steers', () => {
  const pedals = { mapping: '', axes: [-1, -1], buttons: [{ pressed: true }] };
  const pad = { mapping: 'standard', axes: [1, 0], buttons: [] };
  vi.stubGlobal('navigator', { getGamepads: () => [pedals, null, pad] });
  const pressed = [];
  pollGamepads({
    press: (_, action) => pressed.push(action),
    playback: { controls: { release: () => undefined } },
  });
  expect(pressed).toEqual(['right']);
});
