import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { type ClassList, classListOf, listIdFor, savedLists } from '../../classroom/class-lists.ts';
import type { Gradebook } from '../../classroom/gradebook.ts';
import { readRoster } from '../../classroom/roster.ts';
import { refuseIfOver } from '../../documents/document.ts';
import type { TeacherRecord } from '../../documents/records.ts';
import { keep, readRecords } from './teacher-store.ts';

export interface ShownList extends ClassList {
  /** Every class's list, this one included. */
  all: { id: string; name: string }[];
  show(id: string): void;
}

/** Saves a file as one of an assignment's class lists, or throws the reason why it is not one. */
export async function addClassList(owner: string, file: File): Promise<void> {
  refuseIfOver(file.size);
  const { decode } = await import('../../documents/decode.ts');
  const csv = decode(new Uint8Array(await file.arrayBuffer()));
  const item = listIdFor(readRoster(csv), await readRecords(owner, ['roster']));
  await keep(owner, { kind: 'roster', item, name: file.name, csv });
}

/** The class list that was added or chosen last, matched to the hand-ins. */
export function useClassList(book: Gradebook, records: TeacherRecord[]): ShownList | undefined {
  const saved = savedLists(records);
  const chosen = useMemo(() => signal<string | undefined>(undefined), [saved[0]?.at]);
  const list = useMemo(() => classListOf(book, records, chosen.value), [book, chosen.value]);
  return (
    list && {
      ...list,
      all: saved.map(({ item, name }) => ({ id: item, name })),
      show(id) {
        chosen.value = id;
      },
    }
  );
}
