import { byArrival, type Entry } from '../documents/entries.ts';
import { timeOf } from '../documents/entry.ts';
import type { Program } from '../engine/take.ts';
import { smallestEdit } from '../program/smallest-edit.ts';
import type { EntryStore } from './entry-store.ts';
import { VersionHistory } from './version-history.ts';

export type Version = Extract<Entry, { kind: 'version' }>;

const VERSION_MS = 60_000;
/** An edit that removes more characters than this leaves the text before it in the history. */
const BIG_DELETION = 40;
const MAX_VERSIONS = 40;
/** The newest are never thinned out. */
const ALWAYS_KEPT = 15;

/** The versions of one student's code for one lab, exercise or project. */
export class CodeHistory extends VersionHistory<'version'> {
  private lastSaved: Program = {};

  constructor(store: EntryStore<Entry>, owner: string, item: string) {
    super(store, { kind: 'version', owner, item }, VERSION_MS);
  }

  /** A `jump`, such as a reset, gets a version to itself. */
  async save(files: Program, jump = false): Promise<void> {
    if (jump || deletesMuch(this.lastSaved, files)) this.checkpoint();
    this.lastSaved = files;
    const saving = this.put({ files });
    if (jump) this.checkpoint();
    const spare = (await saving) ? spareVersions(await this.versions()) : [];
    if (spare.length > 0) await this.store.remove(spare);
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
