import type { JSX } from 'preact';
import { nameOf } from '../../../classroom/students.ts';
import { count } from '../../../documents/words.ts';
import { Prose } from '../../ui/Prose.tsx';
import { Change, Choose } from './Change.tsx';
import { useMarking } from './use-marking.ts';

/** Accounts for every file that was dropped, and every student who sent none. */
export function Files(): JSX.Element {
  const { book, list } = useMarking();
  const { problems, rows } = book;
  const missing = list?.matching.missing;
  return (
    <div class="stack">
      <section class="card">
        <h3>
          {missing ? `${count(missing.length, 'student')} with no hand-in` : 'Who is missing?'}
        </h3>
        <p>{missing?.map(({ name }) => name).join('; ') ?? 'Add your class list above to see.'}</p>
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
            {passedOver && <Choose choice="use" item={passedOver.id} />}
            {passedOver && <Choose choice="separate" item={passedOver.id} />}
          </div>
        ))}
      </section>
      {book.choices.length > 0 && (
        <section class="card">
          <h3>Your changes</h3>
          {book.choices.toReversed().map((choice) => (
            <Change key={`${choice.item} ${choice.id}`} choice={choice} />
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
