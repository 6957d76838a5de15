import { newId } from '../documents/entry.ts';
import { localSettings } from './local-settings.ts';

/**
 * Orders what is saved: a hybrid logical clock. Each count is above every count that this browser
 * has made or met, so a change always outranks what it changed, however wrong a clock is.
 */
export class Counter {
  private readonly setting: string;
  private highest = 0;
  private readonly copies = new Map<string, string>();

  constructor(setting: string) {
    this.setting = setting;
  }

  /** A random name for this browser's copy of a profile, under which a `Seen` lists its changes. */
  copyOf(owner: string): string {
    const setting = `${this.setting}.${owner}`;
    const id = String(localSettings.get(setting) ?? this.copies.get(owner) ?? newId());
    if (this.copies.get(owner) !== id) localSettings.set(setting, id);
    this.copies.set(owner, id);
    return id;
  }

  /** What is saved after a profile has been erased does not follow from what it held. */
  forgetCopy(owner: string): void {
    this.copies.delete(owner);
    localSettings.remove(`${this.setting}.${owner}`);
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
 * The changes that went into a version of some code: the count of the last one that was made in
 * each copy of a profile. This is a version vector.
 */
export type Seen = Record<string, number>;

/** Whether `a` was made from `b`, or is the same. If neither was, they were changed apart. */
export function includes(a: Seen, b: Seen): boolean {
  return Object.entries(b).every(([copy, count]) => a[copy] >= count);
}

export function mergeSeen(all: { seen?: Seen }[]): Seen {
  const counts = all.flatMap(({ seen = {} }) => Object.entries(seen));
  return Object.fromEntries(counts.sort(([, a], [, b]) => a - b));
}
