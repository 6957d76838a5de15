import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { BOM, filledCsv, maximumOf, plainCsv, usualColumn } from '../../../classroom/csv.ts';
import type { Gradebook } from '../../../classroom/gradebook.ts';
import { safeFileName } from '../../../storage/documents.ts';
import { download } from '../../ui/download.ts';
import { count } from '../../ui/words.ts';
import type { ClassList } from './class-list.ts';

interface Props {
  book: Gradebook;
  list: ClassList | undefined;
  /** Some answers have no mark yet, and would go out as zeros. */
  unfinished: boolean;
}

export function Export({ book, list, unfinished }: Props): JSX.Element {
  const name = safeFileName(book.assignment.title, 'assignment');
  const save = (suffix: string, csv: string): void =>
    download(`${name}-${suffix}.csv`, BOM + csv, 'text/csv');
  return (
    <>
      {list && (
        <FillIn key={list.roster} book={book} list={list} unfinished={unfinished} save={save} />
      )}
      <section class="card">
        <div class="row">
          <p class="spacer">
            A plain table of every score and comment{list && ', in the class list’s order'}.
          </p>
          <button
            type="button"
            disabled={unfinished}
            onClick={() => save('grades', plainCsv(book, list?.roster, list?.matching))}
          >
            Download plain CSV
          </button>
        </div>
      </section>
    </>
  );
}

function FillIn({
  book,
  list,
  unfinished,
  save,
}: Props & { list: ClassList; save(suffix: string, csv: string): void }): JSX.Element {
  const { roster, matching } = list;
  const column = useSignal(usualColumn(roster, book.assignment.title));
  const maximum = (column.value >= 0 && maximumOf(roster, column.value)) || book.possible;
  const questions = matching.unsure.length;
  return (
    <section class="card">
      <p>
        <b>{list.name}</b>, with the grades filled in and ready to import. They are out of {maximum}
        . Anyone who handed in nothing is left as they were.
      </p>
      <div class="row is-form">
        <label class="field">
          Put the grades in
          <select
            value={column.value}
            onChange={({ currentTarget }) => {
              column.value = Number(currentTarget.value);
            }}
          >
            <option value={-1}>A new column</option>
            {roster.table[roster.headings]?.map((heading, index) => (
              <option key={index} value={index}>
                {heading}
              </option>
            ))}
          </select>
        </label>
        <button
          type="button"
          class="primary"
          disabled={unfinished || questions > 0}
          onClick={() => save('import', filledCsv(book, roster, matching, column.value))}
        >
          Download with grades
        </button>
      </div>
      {questions > 0 && <p>First answer the {count(questions, 'question')} above.</p>}
    </section>
  );
}
