/**
 * Whatever is saved is a small entry with a key of its own, and the later of two with one key
 * wins. So two tabs, or two computers, merge without overwriting each other's work.
 */
import * as z from 'zod/mini';

/** In the order that lets a range pick out a kind, then an owner, then an item. */
export const KEY_PATH = ['kind', 'owner', 'item', 'id'] as const;

export const entryFields = {
  owner: z.string(),
  item: z.string(),
  id: z.string(),
  /** The store's counter when it was made. This alone orders entries. See counter.ts. */
  at: z.number(),
  /** What the computer's clock said. It is only ever shown. */
  time: z.optional(z.number()),
};

/** The schema of one kind of entry, from the fields that only it has. */
export function entryOf<Kind extends string, Shape extends object>(kind: Kind, shape: Shape) {
  return z.object({ kind: z.literal(kind), ...entryFields, ...shape });
}

export type BaseEntry = { kind: string } & z.infer<z.ZodMiniObject<typeof entryFields>>;

/** An entry whose key and counter may be left to their defaults. */
export type Fact<Entry> = Entry extends BaseEntry
  ? Omit<Entry, keyof typeof entryFields> & Partial<Entry>
  : never;

export function keyOf(entry: BaseEntry): string[] {
  return KEY_PATH.map((part) => entry[part]);
}

/** An entry with no `time` has a counter that was read from the clock. */
export function timeOf({ at, time = at }: Pick<BaseEntry, 'at' | 'time'>): number {
  return time;
}

export function newId(): string {
  // Not randomUUID: a page served over plain HTTP, as in a classroom, does not have it.
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}
