import type { ZodMiniType } from 'zod/mini';
import { type BaseEntry, keyOf } from '../documents/entry.ts';
import { localSettings } from './local-settings.ts';

/**
 * The entries that the database has not confirmed. A closing tab can abandon a database write, but
 * not one to localStorage, so each waits there too. With no storage at all, this is the only copy.
 */
export class Journal<Entry extends BaseEntry> {
  private readonly prefix: string;
  private readonly entries = new Map<string, Entry>();

  /** Takes on what earlier visits left unconfirmed. */
  constructor(prefix: string, schema: ZodMiniType<Entry>) {
    this.prefix = prefix;
    for (const name of localSettings.names().filter((name) => name.startsWith(prefix))) {
      const { data } = schema.safeParse(localSettings.get(name));
      if (data) this.entries.set(name, data);
    }
  }

  get empty(): boolean {
    return this.entries.size === 0;
  }

  all(): Entry[] {
    return [...this.entries.values()];
  }

  add(entry: Entry): void {
    const name = this.nameOf(entry);
    if (isLater(this.entries.get(name), entry)) return;
    this.entries.set(name, entry);
    localSettings.set(name, entry);
  }

  /** Forgets an entry, unless this tab or another has noted a later one since. */
  drop(entry: Entry): void {
    const name = this.nameOf(entry);
    if (!isLater(this.entries.get(name), entry)) this.entries.delete(name);
    if (!isLater(localSettings.get(name), entry)) localSettings.remove(name);
  }

  private nameOf(entry: Entry): string {
    return this.prefix + JSON.stringify(keyOf(entry));
  }
}

function isLater(other: unknown, entry: BaseEntry): boolean {
  return ((other as BaseEntry | undefined)?.at ?? -Infinity) > entry.at;
}
