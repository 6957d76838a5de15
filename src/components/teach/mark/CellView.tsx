import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type GradeCell, type Row, round } from '../../../classroom/gradebook.ts';
import type { Sameness } from '../../../classroom/sameness.ts';
import { nameOf } from '../../../classroom/students.ts';
import { saveRecord } from '../../../state/teacher/teacher-store.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { AnswerView } from './AnswerView.tsx';

/** More names than this are given as a number. */
const MAX_NAMES = 5;

interface Props {
  /** The assignment's id. */
  owner: string;
  row: Row;
  cell: GradeCell;
  same: Sameness | undefined;
}

interface Fields {
  points: HTMLInputElement;
  comment: HTMLTextAreaElement;
}

/** One student's answer to one exercise, with the teacher's own score and comment. */
export function CellView({ owner, row, cell, same }: Props): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const { task, handIn, answeredIn, attempt, mark, remark } = cell;
  const { exercise } = task;
  // Fixed at first, so that the saved copy coming back cannot undo a later keystroke.
  const first = useRef(remark).current;

  // The score from before this spell of typing, and the last valid text in the box.
  const before = useRef({ points: first?.points, text: '' }).current;
  const wrong = useSignal<string | undefined>(undefined);

  function save({ type }: Event): void {
    const { points: box, comment } = (form.current as HTMLFormElement)
      .elements as unknown as Fields;
    // On the way to 12 out of 10, a 1 was typed. That was never meant as the score.
    if (!box.validity.valid && !box.value.startsWith(before.text))
      before.points = Number(before.text);
    const typed = box.value === '' ? undefined : box.valueAsNumber;
    const points = box.validity.valid ? typed : before.points;
    if (type === 'change') before.points = points;
    before.text = box.validity.valid ? box.value : '';
    wrong.value = box.validity.valid
      ? undefined
      : `Type a score from 0 to ${task.points}. Until then, ${points === undefined ? 'the checks decide' : `it stays at ${points}`}.`;
    saveRecord(owner, {
      kind: 'remark',
      item: row.handIn.id,
      id: exercise.id,
      points,
      comment: comment.value,
    });
  }

  const others = same?.rows.filter((other) => other !== row) ?? [];
  const names =
    others.length > MAX_NAMES ? `${others.length} other students` : others.map(nameOf).join(', ');
  const sameAs = [
    same?.asSolution && 'the published solution',
    names && `the work of ${names}`,
  ].filter(Boolean);
  const unreadable = handIn.unreadable[exercise.id];
  return (
    <AnswerView key={mark === undefined} exercise={exercise} answer={attempt} mark={mark}>
      <h2>
        {nameOf(row)}: {exercise.title}
      </h2>
      <form
        ref={form}
        class="row remark"
        onInput={save}
        onChange={save}
        onSubmit={(event) => event.preventDefault()}
      >
        <label class="field">
          Your score, of {task.points}
          <input
            type="number"
            name="points"
            min="0"
            max={task.points}
            step="any"
            defaultValue={first?.points}
            aria-invalid={wrong.value !== undefined}
            placeholder={
              attempt && (!mark || mark.timedOut)
                ? 'Not marked yet'
                : `${round((mark?.score ?? 0) * task.points)} from checks`
            }
          />
        </label>
        <label class="field">
          Comment
          <textarea name="comment" rows={1} defaultValue={first?.comment} />
        </label>
      </form>
      <Notice message={wrong.value ? { text: wrong.value, bad: true } : undefined} />
      {cell.waiting && mark?.timedOut && (
        <p>This answer took too long on this computer. Mark it again, or type your own score.</p>
      )}
      {handIn !== row.handIn && (
        <p>
          This answer is from another of their files: <code>{handIn.file}</code>
        </p>
      )}
      {answeredIn && (
        <p>
          There is an answer in another of their files: <code>{answeredIn.file}</code>
        </p>
      )}
      {unreadable && (
        <p>
          <Prose text={`This answer could not be read. ${unreadable}`} />
        </p>
      )}
      {!attempt && !unreadable && !answeredIn && <p>Not started: the code is still the starter.</p>}
      {sameAs.length > 0 && (
        <p>
          Apart from names and spacing, this is the same as {sameAs.join(', and as ')}. Short
          answers often are.
        </p>
      )}
      {remark && remark.item !== row.handIn.id && (
        <p>Your score and comment are from an earlier hand-in.</p>
      )}
    </AnswerView>
  );
}
