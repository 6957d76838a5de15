import type { JSX } from 'preact';
import type { ClassList } from '../../../classroom/class-lists.ts';
import { BOM, gradeOf, NOT_MARKED, plainCsv } from '../../../classroom/csv.ts';
import type { Gradebook } from '../../../classroom/gradebook.ts';
import { safeFileName } from '../../../documents/document.ts';
import { count } from '../../../documents/words.ts';
import { download } from '../../../state/site/download.ts';
import { ImportCard } from './ImportCard.tsx';

interface Props {
  book: Gradebook;
  list: ClassList | undefined;
}

export function Export({ book, list }: Props): JSX.Element {
  const name = safeFileName(book.assignment.title, 'assignment');
  const save = (suffix: string, csv: string): void =>
    download(`${name}-${suffix}.csv`, csv, 'text/csv');
  const unmarked = book.rows.filter((row) => gradeOf(row) === NOT_MARKED).length;
  return (
    <>
      {list && (
        <ImportCard
          key={list.fingerprint}
          book={book}
          list={list}
          save={(csv) => save('import', csv)}
        />
      )}
      <section class="card">
        <div class="row">
          <p class="spacer">
            A plain table of every score and comment{list && ', in the class list’s order'}.{' '}
            {unmarked > 0 && (
              <b>
                It says “{NOT_MARKED}” for {count(unmarked, 'student')}.
              </b>
            )}
          </p>
          <button
            type="button"
            onClick={() => save('grades', BOM + plainCsv(book, list?.roster, list?.matching))}
          >
            Download plain CSV
          </button>
        </div>
      </section>
    </>
  );
}
