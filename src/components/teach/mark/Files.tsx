import type { JSX } from 'preact';
import type { Gradebook } from '../../../classroom/gradebook.ts';
import type { RosterRow } from '../../../classroom/roster.ts';
import { nameOf } from '../../../classroom/students.ts';
import { count } from '../../../documents/words.ts';
import type { Choices } from '../../../state/teacher/choices.ts';
import { Prose } from '../../ui/Prose.tsx';
import { Change } from './Change.tsx';

interface Props {
  book: Gradebook;
  /** Undefined without a class list. */
  missing: RosterRow[] | undefined;
  choices: Choices;
}

/** Accounts for every file that was dropped, and every student who sent none. */
export function Files({ book, missing, choices }: Props): JSX.Element {
  const { problems, rows } = book;
  return (
    <div class="stack">
      <section class="card">
        <h3>
          {missing ? `${count(missing.length, 'student')} with no hand-in` : 'Who is missing?'}
        </h3>
        <p>
          {missing
            ? missing.map(({ name }) => name).join('; ')
            : 'Add your class list above to see.'}
        </p>
      </section>
      <section class="card">
        <h3>{count(problems.length, 'file')} to know about</h3>
        {problems.map(({ file, reason, passedOver }) => (
          <div key={`${file} ${reason}`} class="row file-note">
            <p class="spacer">
              <code>{file}</code>
              <br />
              <Prose text={reason} />
            </p>
            {passedOver && (
              <>
                <button
                  type="button"
                  onClick={() => choices.make({ choice: 'use', item: passedOver.id })}
                >
                  Mark this one instead
                </button>
                <button
                  type="button"
                  onClick={() => choices.make({ choice: 'separate', item: passedOver.id })}
                >
                  It is another student’s
                </button>
              </>
            )}
          </div>
        ))}
      </section>
      {book.choices.length > 0 && (
        <section class="card">
          <h3>Your changes</h3>
          {book.choices.toReversed().map((choice) => (
            <Change
              key={`${choice.item} ${choice.id}`}
              book={book}
              choice={choice}
              choices={choices}
            />
          ))}
        </section>
      )}
      <details class="card">
        <summary>{count(rows.length, 'file')} marked</summary>
        <ul>
          {rows.map((row) => (
            <li key={row.handIn.id}>
              {nameOf(row)}: <code>{row.handIn.file}</code>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
