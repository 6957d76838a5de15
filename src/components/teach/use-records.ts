import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { RECORD_KINDS, type TeacherRecord } from '../../documents/records.ts';
import { watchRecords } from '../../state/teacher/teacher-store.ts';

/** One assignment's records, or with no owner all of them. It is undefined until they have been read. */
export function useRecords(owner?: string, kinds = RECORD_KINDS): TeacherRecord[] | undefined {
  const records = useSignal<TeacherRecord[] | undefined>(undefined);
  useEffect(
    () =>
      watchRecords(owner, kinds, (latest) => {
        records.value = latest;
      }),
    [owner],
  );
  return records.value;
}
