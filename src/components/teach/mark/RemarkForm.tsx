import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type GradeCell, isUnmarked, type Row, round } from '../../../classroom/gradebook.ts';
import { nextCount, saveRecord } from '../../../state/teacher/teacher-store.ts';
import { fieldsOf, TextField } from '../../ui/controls.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useMarking } from './use-marking.ts';

/** Undefined for an empty box, and NaN for anything that is not a score. A comma is a decimal point. */
function pointsIn(text: string, most: number): number | undefined {
  const plain = text.normalize('NFKC').trim().replace(',', '.');
  if (plain === '') return undefined;
  return /^\d*\.?\d*$/.test(plain) && Number(plain) <= most ? Number(plain) : Number.NaN;
}

/** The teacher's own score and comment, saved as they are typed. */
export function RemarkForm({ row, cell }: { row: Row; cell: GradeCell }): JSX.Element {
  const owner = useMarking().book.assignment.id;
  const { task, mark, remark } = cell;
  const draft = useSignal({ at: -1, score: '', comment: '' });
  // `settled` is the score from before this spell of typing, and `valid` the last valid text since.
  const memory = useRef<{ settled?: number; valid: string }>({ valid: '' }).current;
  // A later remark is from another tab. This tab's own, coming back, is never later.
  if (remark && remark.at > draft.peek().at) {
    draft.value = { at: remark.at, score: String(remark.points ?? ''), comment: remark.comment };
    [memory.settled, memory.valid] = [remark.points, ''];
  }
  const { score } = draft.value;
  const field = fieldsOf(draft.value, save);
  const wrong = Number.isNaN(pointsIn(score, task.points));

  function save(changed: typeof draft.value): void {
    const next = { ...changed, at: nextCount() };
    const typed = pointsIn(next.score, task.points);
    const valid = !Number.isNaN(typed);
    // On the way to 12 out of 10, a 1 was typed. That was never meant as the score.
    if (!valid && !next.score.startsWith(memory.valid)) settle();
    memory.valid = valid ? next.score : '';
    draft.value = next;
    saveRecord(owner, {
      kind: 'remark',
      item: row.handIn.id,
      id: task.exercise.id,
      at: next.at,
      points: valid ? typed : memory.settled,
      comment: next.comment,
    });
  }

  function settle(): void {
    if (!wrong) memory.settled = pointsIn(score, task.points);
  }

  const earned = round((mark?.score ?? 0) * task.points);
  const meanwhile =
    memory.settled === undefined ? 'the checks decide' : `it stays at ${memory.settled}`;
  const text = `Type a score from 0 to ${task.points}. Until then, ${meanwhile}.`;
  return (
    <>
      <div class="row remark">
        <TextField
          label={`Your score, of ${task.points}`}
          inputMode="decimal"
          autocomplete="off"
          aria-invalid={wrong}
          placeholder={isUnmarked(cell) ? 'Not marked yet' : `${earned} from checks`}
          {...field('score')}
          onCommit={settle}
        />
        <TextField label="Comment" rows={1} {...field('comment')} />
      </div>
      <Notice message={wrong ? { text, bad: true } : undefined} />
    </>
  );
}
