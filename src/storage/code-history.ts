import { byArrival, type Entry } from '../documents/entries.ts';
import { newId, timeOf } from '../documents/entry.ts';
import type { Program } from '../engine/take.ts';
import { smallestEdit } from '../program/smallest-edit.ts';
import { mergeSeen, type Seen } from './counter.ts';
import type { EntryStore } from './entry-store.ts';

export type Version = Extract<Entry, { kind: 'version' }>;

/** Typing goes on overwriting one version for this long, and then starts another. */
const VERSION_MS = 60_000;
/** An edit that removes more characters than this leaves the text before it in the history. */
const BIG_DELETION = 40;
const MAX_VERSIONS = 40;
/** The newest are never thinned out. */
const ALWAYS_KEPT = 15;

/**
 * The versions of one student's code for one lab or exercise. The latest is the current one. A tab
 * overwrites only a version that it began itself, so it never destroys another tab's typing.
 */
export class CodeHistory {
  private readonly store: EntryStore<Entry>;
  private readonly student: string;
  private readonly item: string;
  private latestAt = 0;
  private seen: Seen = {};
  private open?: { version: Version; began: number };

  constructor(store: EntryStore<Entry>, student: string, item: string) {
    this.store = store;
    this.student = student;
    this.item = item;
  }

  /** Oldest first. */
  async history(): Promise<Version[]> {
    const versions = await this.store.list('version', this.student, this.item);
    this.latestAt = Math.max(this.latestAt, versions.at(-1)?.at ?? 0);
    this.seen = mergeSeen([{ seen: this.seen }, ...versions]);
    return versions;
  }

  /** `apart` is for a jump, such as a reset: it gets a version to itself. */
  async save(files: Program, apart = false): Promise<void> {
    const now = Date.now();
    const { open, student, item } = this;
    const { counter } = this.store;
    const carryOn =
      open &&
      !apart &&
      Math.abs(now - open.began) < VERSION_MS &&
      !deletesMuch(open.version.files, files);
    this.latestAt = counter.next();
    this.seen = { ...this.seen, [counter.copyOf(student)]: this.latestAt };
    const version: Version = {
      kind: 'version',
      owner: student,
      item,
      id: carryOn ? open.version.id : newId(),
      at: this.latestAt,
      time: now,
      seen: this.seen,
      files,
    };
    this.open = apart ? undefined : { version, began: carryOn ? open.began : now };

    await this.store.put(student, version);
    if (carryOn) return;
    const spare = spareVersions(await this.history());
    if (spare.length > 0) await this.store.remove(spare);
  }

  /** Hears of each newer version made elsewhere. Returns the way to stop. */
  follow(listener: (files: Program) => void): () => void {
    const { listeners } = this.store;
    const hear = (entry: Entry): void => {
      const mine = entry.owner === this.student && entry.item === this.item;
      if (entry.kind !== 'version' || !mine) return;
      this.seen = mergeSeen([{ seen: this.seen }, entry]);
      if (entry.at <= this.latestAt) return;
      this.latestAt = entry.at;
      this.open = undefined;
      listener(entry.files);
    };
    listeners.add(hear);
    return () => listeners.delete(hear);
  }
}

/** Whether two programs have the same files, in whatever order. */
export function sameCode(a: Program, b: Program): boolean {
  return textOf(a) === textOf(b);
}

export function textOf(files: Program): string {
  return JSON.stringify(Object.entries(files).sort());
}

function deletesMuch(before: Program, after: Program): boolean {
  return Object.entries(before).some(([file, text]) => {
    const { start, end } = smallestEdit(text, after[file] ?? '');
    return end - start > BIG_DELETION;
  });
}

/** Those that were replaced soonest go first, which leaves the end of each day's work. */
export function spareVersions(history: Version[]): Version[] {
  const kept = new Set([history.at(-1), ...history.toSorted(byArrival).slice(-ALWAYS_KEPT)]);
  return history
    .flatMap((version, index) =>
      kept.has(version) ? [] : { version, lifetime: timeOf(history[index + 1]) - timeOf(version) },
    )
    .sort((a, b) => a.lifetime - b.lifetime)
    .slice(0, Math.max(0, history.length - MAX_VERSIONS))
    .map(({ version }) => version);
}
