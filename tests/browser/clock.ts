/**
 * A stepped clock. A lab learns the time only from its display frames, so the first use in a page
 * wraps `requestAnimationFrame`. Timers and `Date` stay real: saving and the watchdog need them.
 */

/** Stops the games' time while `during` runs. Its argument moves the lab at `root` on by some ticks. */
export async function withSteppedClock(root, during) {
  await root.evaluate(stop);
  await during((ticks) => root.evaluate(step, ticks));
  await root.evaluate(() => {
    window.gameClock.stopped = false;
  });
}

async function stop() {
  if (!window.gameClock) {
    const clock = { stopped: false, owed: 0 };
    const request = requestAnimationFrame;
    let [now, last] = [];
    window.gameClock = clock;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        now ??= last = time;
        if (time !== last) {
          now += clock.stopped ? clock.owed : time - last;
          [last, clock.owed] = [time, 0];
        }
        callback(now);
      });
  }
  window.gameClock.stopped = true;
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
