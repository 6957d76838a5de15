/** What one program may use. Only the watchdog depends on the speed of the machine. */
export const LIMITS = {
  memoryBytes: 64 * 1024 * 1024,
  stackBytes: 64 * 1024,
  /** Loop turns and calls in one tick. */
  steps: 2_000_000,
  watchdogMs: 4000,
};
