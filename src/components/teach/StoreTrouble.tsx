import type { JSX } from 'preact';
import { storeTrouble } from '../../state/teacher/teacher-store.ts';
import { REASONS } from '../host/SaveTrouble.tsx';

/** Says when the teacher's records are not being saved, and what to do about it. */
export function StoreTrouble({ advice }: { advice: string }): JSX.Element | null {
  if (!storeTrouble.value) return null;
  return (
    <p class="notice is-bad" role="status">
      {REASONS[storeTrouble.value]} {advice}
    </p>
  );
}
