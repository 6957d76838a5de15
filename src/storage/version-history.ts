import type { Entry } from '../documents/entries.ts';
import { type BaseEntry, newId } from '../documents/entry.ts';
import { mergeSeen, type Seen } from './counter.ts';
import type { EntryStore } from './entry-store.ts';

type Kind = 'version' | 'design';
type VersionOf<Of extends Kind> = Extract<Entry, { kind: Of }>;

/**
 * The versions of one item's code, or of one project's design. The latest is the current one. A tab
 * overwrites only a version that it began itself, so it never destroys another tab's work.
 */
export class VersionHistory<Of extends Kind> {
  protected readonly store: EntryStore<Entry>;
  private readonly key: { kind: Of; owner: string; item: string };
  /** Editing goes on overwriting one version for this long, and then starts another. */
  private readonly lifetimeMs: number;
  private latestAt = 0;
  private seen: Seen = {};
  private open?: { id: string; began: number };

  constructor(store: EntryStore<Entry>, key: VersionHistory<Of>['key'], lifetimeMs: number) {
    this.store = store;
    this.key = key;
    this.lifetimeMs = lifetimeMs;
  }

  /** Oldest first. */
  async versions(): Promise<VersionOf<Of>[]> {
    const { kind, owner, item } = this.key;
    const versions = await this.store.list(kind, owner, item);
    for (const version of versions) this.meet(version);
    return versions;
  }

  /** The next change leaves the current version as it is, and starts another. */
  checkpoint(): void {
    this.open = undefined;
  }

  /** Makes this the current version. Gives whether it started a new one. */
  async put(content: Omit<VersionOf<Of>, keyof BaseEntry | 'seen'>): Promise<boolean> {
    const { key, store } = this;
    const time = Date.now();
    if (this.open && Math.abs(time - this.open.began) >= this.lifetimeMs) this.checkpoint();
    const started = !this.open;
    this.open ??= { id: newId(), began: time };
    const at = store.counter.next();
    this.latestAt = at;
    this.seen = { ...this.seen, [store.counter.copyOf(key.owner)]: at };
    const version: BaseEntry = { ...content, ...key, id: this.open.id, at, time };
    await store.put(key.owner, { ...version, seen: this.seen } as Entry);
    return started;
  }

  /** Hears of each newer version made elsewhere. Returns the way to stop. */
  follow(listener: (version: VersionOf<Of>) => void): () => void {
    const { kind, owner, item } = this.key;
    const hear = (entry: Entry): void => {
      if (entry.kind !== kind || entry.owner !== owner || entry.item !== item) return;
      const newer = entry.at > this.latestAt;
      this.meet(entry);
      if (!newer) return;
      this.checkpoint();
      listener(entry as VersionOf<Of>);
    };
    this.store.listeners.add(hear);
    return () => this.store.listeners.delete(hear);
  }

  private meet(version: { at: number; seen?: Seen }): void {
    this.latestAt = Math.max(this.latestAt, version.at);
    this.seen = mergeSeen([{ seen: this.seen }, version]);
  }
}
