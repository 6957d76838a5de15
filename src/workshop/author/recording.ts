/** Turns play on the workshop's stage into a check's recording. */

import type { Game } from '../../documents/game.ts';
import type { InputSpan } from '../../documents/inputs.ts';
import { MAX_TICKS } from '../../documents/limits.ts';
import { spansOf } from '../../documents/scenario.ts';
import { TICKS_PER_SECOND } from '../../engine/api/maths.ts';
import type { Frame } from '../../engine/frame.ts';
import { openingOf } from '../../playback/opening.ts';

/** Time for a slower answer to arrive, after the player has come to rest. */
const TAIL = TICKS_PER_SECOND / 2;

/** The keys in these frames, without the wait while a hand reached for Stop. */
export function recordingIn(frames: Frame[], game: Game): InputSpan[] {
  if (frames[0].tick !== 0)
    throw new Error('That did not begin at the level’s start. Record it again.');
  const { bounds } = openingOf(game).setting.respawn ?? {};
  const { left = 0, top = 0, width = 0, height = 0 } = bounds ?? {};
  // The stage brings back a player who leaves the level, and a check does not.
  const gone = frames.findIndex(
    ({ player: { x, y } }) => x < left || x >= left + width || y < top || y >= top + height,
  );
  const lively = frames.findLastIndex(({ input, player }, tick) => {
    const before = frames[tick - 1]?.player ?? player;
    return input.hold.length > 0 || player.x !== before.x || player.y !== before.y;
  });
  const last = Math.min(
    lively < 0 ? Infinity : lively + TAIL,
    gone < 0 ? Infinity : gone,
    MAX_TICKS.recording,
  );
  const inputs = frames.slice(1, last + 1).map(({ input }) => input);
  if (inputs.length === 0) throw new Error('Nothing was recorded. Press Record, and then play.');
  return spansOf(inputs);
}
