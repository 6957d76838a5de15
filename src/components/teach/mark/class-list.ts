import { useMemo } from 'preact/hooks';
import { type Gradebook, ofKind } from '../../../classroom/gradebook.ts';
import { type Matching, matchRoster } from '../../../classroom/matching.ts';
import type { TeacherRecord } from '../../../classroom/records.ts';
import { type Roster, readRoster } from '../../../classroom/roster.ts';
import { refuseIfOver } from '../../../storage/documents.ts';
import { keep } from '../desk.ts';

export interface ClassList {
  /** The file's name. */
  name: string;
  roster: Roster;
  matching: Matching;
}

/** Saves a file as an assignment's class list, or throws the reason why it is not one. */
export async function addClassList(owner: string, file: File): Promise<void> {
  refuseIfOver(file.size);
  const { decode } = await import('../../../classroom/decode.ts');
  const csv = decode(new Uint8Array(await file.arrayBuffer()));
  readRoster(csv);
  await keep(owner, { kind: 'roster', name: file.name, csv });
}

/** The assignment's class list, matched to its hand-ins. */
export function useClassList(book: Gradebook, records: TeacherRecord[]): ClassList | undefined {
  const [saved] = ofKind('roster', records);
  const roster = useMemo(() => saved && readRoster(saved.csv), [saved]);
  return useMemo(
    () =>
      roster && {
        name: saved.name,
        roster,
        matching: matchRoster(book.rows, roster, ofKind('match', records)),
      },
    [book, roster],
  );
}
