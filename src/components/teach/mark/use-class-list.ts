import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { type ClassList, classListOf, savedLists } from '../../../classroom/class-lists.ts';
import type { Gradebook } from '../../../classroom/gradebook.ts';
import type { TeacherRecord } from '../../../documents/records.ts';

export interface ShownList extends ClassList {
  /** Every class's list, this one included. */
  all: { id: string; name: string }[];
  show(id: string): void;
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
