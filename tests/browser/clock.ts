/**
 * The tests' display. A lab learns the time only from its display frames, so this wraps
 * `requestAnimationFrame`. Timers and `Date` stay real: saving and the watchdog need them.
 */

/**
 * Runs in a page before its own scripts. Drawing in software 60 times a second takes half a core,
 * so the display rests between frames, except after an input, when elements come or go, and while
 * it is stepped. A game then runs several ticks in each frame, and keeps its speed.
 */
export function installClock(restMs) {
  /** An input has shown its result within this many frames. */
  const FRAMES_AFTER_INPUT = 3;
  const { requestAnimationFrame: request, setTimeout: delay } = window;
  const pending = new Set();
  let [lastId, busyFrames, now, last] = [0, 0];
  let rest = Promise.withResolvers();
  rest.resolve();

  const clock = {
    stopped: false,
    owed: 0,
    wake() {
      busyFrames = FRAMES_AFTER_INPUT;
      rest.resolve();
    },
  };
  window.gameClock = clock;
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointerup', 'pointermove', 'input'])
    addEventListener(type, clock.wake, { capture: true, passive: true });
  // A new view runs its effects after the next frame.
  new MutationObserver(() => rest.resolve()).observe(document, { childList: true, subtree: true });

  function beginFrame(time) {
    now = (now ?? time) + (clock.stopped ? clock.owed : time - (last ?? time));
    [last, clock.owed] = [time, 0];
    if (restMs === 0 || clock.stopped || busyFrames-- > 0) return;
    rest = Promise.withResolvers();
    delay(rest.resolve, restMs);
  }

  window.cancelAnimationFrame = (id) => void pending.delete(id);
  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    pending.add(id);
    rest.promise.then(() =>
      request((time) => {
        if (time !== last) beginFrame(time);
        if (pending.delete(id)) callback(now);
      }),
    );
    return id;
  };
}

/** Stops the games' time while `during` runs. Its argument moves the lab at `root` on by some ticks. */
export async function withSteppedClock(root, during) {
  await root.evaluate(stop);
  await during((ticks) => root.evaluate(step, ticks));
  await root.evaluate(() => {
    window.gameClock.stopped = false;
  });
}

async function stop() {
  window.gameClock.stopped = true;
  window.gameClock.wake();
  // A tick that was already due takes one frame to run, and one more to show.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

async function step(root, ticks) {
  /** After a stall, a game catches up on no more than 15 ticks. */
  const MAX_BATCH = 12;
  /** A game that is slowed down, or took a tick early, needs more time than its ticks. */
  const PATIENCE_FRAMES = 30;
  let [given, run, stalled, shown] = [0, 0, 0, Number(root.dataset.tick)];
  while (given < ticks || run < ticks) {
    const batch = run >= given ? Math.min(ticks - given, MAX_BATCH) : 0;
    given += batch;
    window.gameClock.owed += ((batch || Number(stalled > PATIENCE_FRAMES)) * 1000) / 60;
    await new Promise(requestAnimationFrame);

    const tick = Number(root.dataset.tick);
    // A demo starts again at its end.
    if (tick < shown) run = given;
    else run += tick - shown;
    stalled = run >= given ? 0 : stalled + 1;
    shown = tick;
  }
}
