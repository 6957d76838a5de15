import { newId } from './filing.ts';
import { localSettings } from './local-settings.ts';

/**
 * Orders what is saved: a hybrid logical clock. Each count is above every count that this browser
 * has made or met, so a change always outranks what it changed, however wrong a clock is.
 */
export class Counter {
  private readonly setting: string;
  private highest = 0;
  private id?: string;

  constructor(setting: string) {
    this.setting = setting;
  }

  /** A random name for this browser, under which its changes are listed in a `Seen`. */
  get browser(): string {
    if (this.id) return this.id;
    const setting = `${this.setting}.browser`;
    this.id = String(localSettings.get(setting) ?? newId());
    localSettings.set(setting, this.id);
    return this.id;
  }

  /** The highest count so far, in any tab. */
  get last(): number {
    return Math.max(this.highest, Number(localSettings.get(this.setting)) || 0);
  }

  /** It keeps up with the clock, which is the best guess between changes that never met. */
  next(): number {
    this.pass(Math.max(Date.now(), this.last + 1));
    return this.highest;
  }

  /** Makes every later count higher than this one. */
  pass(count: number): void {
    if (count <= this.highest) return;
    this.highest = count;
    if (count > (Number(localSettings.get(this.setting)) || 0))
      localSettings.set(this.setting, count);
  }
}

/**
 * The changes that went into a version of some code: the count of the last one that each browser
 * made. This is a version vector.
 */
export type Seen = Record<string, number>;

/** Whether `a` was made from `b`, or is the same. If neither was, they were changed apart. */
export function includes(a: Seen, b: Seen): boolean {
  return Object.entries(b).every(([browser, count]) => a[browser] >= count);
}

export function mergeSeen(all: { seen?: Seen }[]): Seen {
  const counts = all.flatMap(({ seen = {} }) => Object.entries(seen));
  return Object.fromEntries(counts.sort(([, a], [, b]) => a - b));
}
