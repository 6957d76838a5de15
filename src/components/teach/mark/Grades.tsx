import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Gradebook } from '../../../classroom/gradebook.ts';
import type { RosterRow } from '../../../classroom/roster.ts';
import { findSameness } from '../../../classroom/sameness.ts';
import type { Program } from '../../../engine/take.ts';
import type { Choices } from '../../../state/teacher/choices.ts';
import { CellView } from './CellView.tsx';
import { Doubts } from './Doubts.tsx';
import { Grid } from './Grid.tsx';
import { StudentFiles } from './StudentFiles.tsx';

interface Props {
  book: Gradebook;
  missing: RosterRow[];
  solutions: Program[];
  choices: Choices;
}

/** The grid, or the one cell or student that has been opened from it. */
export function Grades({ book, missing, solutions, choices }: Props): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  const picked = useSignal<{ handIn: string; task?: number } | undefined>(undefined);
  const shapes = useMemo(() => new Map<string, string>(), []);
  const sameness = useMemo(() => findSameness(book, solutions, shapes), [book]);
  const { rows } = book;
  const index = rows.findIndex(({ handIns }) =>
    handIns.some(({ id }) => id === picked.value?.handIn),
  );
  const task = picked.value?.task;

  function open(row: number, column?: number): void {
    picked.value = rows[row] && { handIn: rows[row].handIn.id, task: column };
  }
  useEffect(() => bar.current?.scrollIntoView(), [index < 0]);

  if (index < 0) {
    return (
      <>
        <Doubts
          doubts={book.doubts}
          choices={choices}
          openFiles={(handIn) => {
            picked.value = { handIn };
          }}
        />
        <Grid
          book={book}
          missing={missing}
          sameness={sameness}
          open={(row, column) => open(rows.indexOf(row), column)}
        />
      </>
    );
  }
  const row = rows[index];
  return (
    <>
      <div ref={bar} class="row">
        <button type="button" onClick={() => open(-1)}>
          ← All students
        </button>
        <span class="spacer" />
        <button type="button" disabled={index === 0} onClick={() => open(index - 1, task)}>
          Previous student
        </button>
        <button
          type="button"
          disabled={index === rows.length - 1}
          onClick={() => open(index + 1, task)}
        >
          Next student
        </button>
      </div>
      {task === undefined ? (
        <StudentFiles book={book} row={row} choices={choices} />
      ) : (
        <CellView
          key={`${row.cells[task].handIn.id} ${task}`}
          owner={book.assignment.id}
          row={row}
          cell={row.cells[task]}
          same={sameness.get(row.cells[task])}
        />
      )}
    </>
  );
}
