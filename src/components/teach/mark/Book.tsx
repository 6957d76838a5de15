import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { gradebookOf } from '../../../classroom/gradebook.ts';
import type { Program } from '../../../engine/take.ts';
import type { Exercise } from '../../../grading/exercise.ts';
import type { Assignment } from '../../../storage/assignment.ts';
import { count } from '../../ui/words.ts';
import { useRecords } from '../desk.ts';
import { useClassList } from './class-list.ts';
import { DropZone } from './DropZone.tsx';
import { Export } from './Export.tsx';
import { Feedback } from './Feedback.tsx';
import { Files } from './Files.tsx';
import { Grades } from './Grades.tsx';
import { Marker } from './marker.ts';
import { RosterCard } from './RosterCard.tsx';
import { Tomorrow } from './Tomorrow.tsx';

const VIEWS = ['Grades', 'Teach tomorrow', 'Files', 'Export', 'Feedback'] as const;

interface Props {
  assignment: Assignment;
  exercises: Exercise[];
  solutions: Program[];
}

/** One assignment's gradebook. */
export function Book({ assignment, exercises, solutions }: Props): JSX.Element | null {
  const view = useSignal<(typeof VIEWS)[number]>('Grades');
  const marker = useMemo(() => new Marker(assignment, exercises), []);
  const records = useRecords(assignment.id);
  const book = useMemo(() => gradebookOf(assignment, exercises, records ?? []), [records]);
  const list = useClassList(book, records ?? []);
  if (!records) return null;

  const waiting = book.rows.flatMap(({ cells }) => cells).filter((cell) => cell.waiting).length;
  const changed = book.tasks.filter((task) => task.changed).map(({ exercise }) => exercise.title);
  const empty = book.rows.length + book.problems.length === 0;
  const notes = book.problems.length + (list?.matching.unsure.length ?? 0);
  return (
    <>
      <DropZone marker={marker} empty={empty} />
      {changed.length > 0 && (
        <p class="notice print:hidden">
          Changed since you set this assignment, and marked as it is now:{' '}
          <b>{changed.join('; ')}</b>.
        </p>
      )}
      {!empty && (
        <>
          <div class="row print:hidden">
            {VIEWS.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={view.value === name}
                onClick={() => {
                  view.value = name;
                }}
              >
                {name} {name === 'Files' && notes > 0 && <span class="tag">{notes}</span>}
              </button>
            ))}
            <span class="spacer" />
            <MarkButton marker={marker} waiting={waiting} />
          </div>
          {(view.value === 'Files' || view.value === 'Export') && (
            <RosterCard owner={assignment.id} list={list} />
          )}
          {view.value === 'Grades' && (
            <Grades book={book} missing={list?.matching.missing ?? []} solutions={solutions} />
          )}
          {view.value === 'Teach tomorrow' && <Tomorrow book={book} />}
          {view.value === 'Files' && (
            <Files
              book={book}
              missing={list?.matching.missing}
              onChoice={() => marker.mark('new')}
            />
          )}
          {view.value === 'Export' && <Export book={book} list={list} unfinished={waiting > 0} />}
          {view.value === 'Feedback' && <Feedback book={book} unfinished={waiting > 0} />}
        </>
      )}
    </>
  );
}

function MarkButton({ marker, waiting }: { marker: Marker; waiting: number }): JSX.Element {
  const busy = marker.progress.value !== undefined;
  return (
    <button
      type="button"
      class={waiting > 0 ? 'primary' : undefined}
      disabled={busy}
      onClick={() => marker.mark(waiting > 0 ? 'waiting' : 'all')}
    >
      {waiting > 0 && !busy ? `Mark the ${count(waiting, 'answer')} still waiting` : 'Mark again'}
    </button>
  );
}
