import type { JSX } from 'preact';
import { joining } from '../../../classroom/doubts.ts';
import type { Gradebook, Row } from '../../../classroom/gradebook.ts';
import { attemptOf } from '../../../classroom/marking.ts';
import { nameOf } from '../../../classroom/students.ts';
import type { HandIn } from '../../../documents/records.ts';
import { showTime } from '../../../documents/words.ts';
import type { Choices } from '../../../state/teacher/choices.ts';
import { Doubts } from './Doubts.tsx';

interface Props {
  book: Gradebook;
  row: Row;
  choices: Choices;
}

/** One student's hand-ins, newest first, to pick from, split, join or remove. */
export function StudentFiles({ book, row, choices }: Props): JSX.Element {
  const others = book.rows.filter((other) => other !== row);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    const picked = new FormData(event.currentTarget as HTMLFormElement).get('other');
    choices.make(joining([row, ...others.filter(({ handIn }) => handIn.id === picked)]));
  }

  return (
    <>
      <Doubts doubts={book.doubts.filter(({ rows }) => rows.includes(row))} choices={choices} />
      <section class="card">
        <h2>{nameOf(row)}</h2>
        {row.handIns.toReversed().map((handIn) => (
          <HandInFile key={handIn.id} row={row} handIn={handIn} choices={choices} />
        ))}
        {others.length > 0 && (
          <form class="row file-note" onSubmit={join}>
            <label for="same-student">The same student as</label>
            <select id="same-student" name="other" required>
              <option value="">Choose…</option>
              {others.map((other) => (
                <option key={other.handIn.id} value={other.handIn.id}>
                  {nameOf(other)}
                </option>
              ))}
            </select>
            <button type="submit">Join the rows</button>
          </form>
        )}
      </section>
    </>
  );
}

function HandInFile({
  row,
  handIn,
  choices,
}: Omit<Props, 'book'> & { handIn: HandIn }): JSX.Element {
  const { id: item, file, student, savedAt, platform } = handIn;
  const answered = row.cells
    .map(({ task }) => task.exercise)
    .filter((exercise) => attemptOf({ handIn, exercise }));
  return (
    <div class="row file-note">
      <p class="spacer">
        <code>{file}</code> {handIn === row.handIn && <span class="tag is-good">Marked</span>}{' '}
        {platform?.late && <span class="tag">Late</span>}
        <br />
        {[student.name || 'No name', student.id].filter(Boolean).join(', ')}. Answers:{' '}
        {answered.map(({ title }) => title).join('; ') || 'none'}.{' '}
        {savedAt !== undefined && (
          <span class="muted">Saved {showTime(savedAt)}, by their clock.</span>
        )}
      </p>
      {handIn !== row.handIn && (
        <button type="button" onClick={() => choices.make({ choice: 'use', item })}>
          Mark this one instead
        </button>
      )}
      {row.handIns.length > 1 && (
        <button type="button" onClick={() => choices.make({ choice: 'separate', item })}>
          It is another student’s
        </button>
      )}
      <button type="button" onClick={() => choices.make({ choice: 'remove', item })}>
        Remove
      </button>
    </div>
  );
}
