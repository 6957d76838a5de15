import { useEffect, useState } from 'preact/hooks';
import { newestOf } from '../../classroom/gradebook.ts';
import { RECORD_KINDS, type RecordOf, type TeacherRecord } from '../../documents/records.ts';
import { watchRecords } from '../../state/teacher/teacher-store.ts';

/** One assignment's records, or with no owner all of them. It is undefined until they have been read. */
export function useRecords(owner?: string, kinds = RECORD_KINDS): TeacherRecord[] | undefined {
  const [records, setRecords] = useState<TeacherRecord[]>();
  useEffect(() => watchRecords(owner, kinds, setRecords), [owner]);
  return records;
}

/** The assignments made or opened on this computer, newest first. */
export function useAssignments(): RecordOf<'assignment'>[] | undefined {
  const records = useRecords(undefined, ['assignment']);
  return records && newestOf('assignment', records);
}

export type CustomRecord = Required<RecordOf<'exercise'>>;

/** The teacher's own exercises that are ready to set, newest first. Each owner is an exercise's id. */
export function useCustomExercises(): CustomRecord[] | undefined {
  const records = useRecords(undefined, ['exercise']);
  return (
    records && newestOf('exercise', records).filter((each): each is CustomRecord => !!each.own)
  );
}
