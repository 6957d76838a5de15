import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { gradebookOf } from '../../../classroom/gradebook.ts';
import type { Assignment } from '../../../documents/assignment.ts';
import { count } from '../../../documents/words.ts';
import { RunnerPool } from '../../../engine/runner-pool.ts';
import type { Program } from '../../../engine/take.ts';
import type { Exercise } from '../../../grading/exercise.ts';
import { createBrowserRunner } from '../../../sandbox/threads/browser.ts';
import { Choices } from '../../../state/teacher/choices.ts';
import type { Intake } from '../../../state/teacher/intake.ts';
import { Marker } from '../../../state/teacher/marker.ts';
import { withPaths } from '../../ui/file-drop.ts';
import { useRecords } from '../use-records.ts';
import { Change } from './Change.tsx';
import { CommonMistakes } from './CommonMistakes.tsx';
import { Doubts } from './Doubts.tsx';
import { DropZone } from './DropZone.tsx';
import { Export } from './Export.tsx';
import { Feedback } from './Feedback.tsx';
import { Files } from './Files.tsx';
import { Grades } from './Grades.tsx';
import { Predictions } from './Predictions.tsx';
import { RosterCard } from './RosterCard.tsx';
import { useClassList } from './use-class-list.ts';

const VIEWS = ['Grades', 'Teach tomorrow', 'Predictions', 'Files', 'Export', 'Feedback'] as const;

const everyCore = (): RunnerPool =>
  new RunnerPool(navigator.hardwareConcurrency, createBrowserRunner);

export interface GradebookProps {
  assignment: Assignment;
  exercises: Exercise[];
  solutions: Program[];
  intake: Intake;
  /** Files are being held over the page. */
  over: ReadonlySignal<boolean>;
}

/** One assignment's gradebook. */
export function GradebookView({
  assignment,
  exercises,
  solutions,
  intake,
  over,
}: GradebookProps): JSX.Element | null {
  const view = useSignal<(typeof VIEWS)[number]>('Grades');
  /** Pressing Grades again leaves whichever student is open. */
  const presses = useSignal(0);
  const marker = useMemo(() => new Marker(assignment, exercises, everyCore), []);
  const choices = useMemo(() => new Choices(assignment.id, () => marker.mark('new')), []);
  const records = useRecords(assignment.id);
  const book = useMemo(() => gradebookOf(assignment, exercises, records ?? []), [records]);
  const list = useClassList(book, records ?? []);
  useEffect(() => {
    intake.deliver(assignment.id, (handIns) => marker.add(handIns));
  }, [intake.waiting.value]);
  if (!records) return null;

  const waiting = book.rows.flatMap(({ cells }) => cells).filter((cell) => cell.waiting).length;
  const changed = book.tasks.filter((task) => task.changed).map(({ exercise }) => exercise.title);
  const empty = book.handIns.size + book.problems.length === 0;
  const last = book.choices.find(({ id }) => id === choices.last.value);
  const notes = book.problems.length + (list?.matching.unsure.length ?? 0);
  return (
    <>
      <DropZone
        marker={marker}
        empty={empty}
        over={over}
        add={(files) => intake.addFiles(withPaths(files), true)}
      />
      {empty && list && <RosterCard owner={assignment.id} list={list} />}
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
                  presses.value++;
                }}
              >
                {name} {name === 'Files' && notes > 0 && <span class="tag">{notes}</span>}
              </button>
            ))}
            <span class="spacer" />
            <MarkButton marker={marker} waiting={waiting} />
          </div>
          {last && (view.value === 'Grades' || view.value === 'Export') && (
            <div class="notice is-good" role="status">
              <Change book={book} choice={last} choices={choices} />
            </div>
          )}
          {(view.value === 'Export' || view.value === 'Feedback') && (
            <Doubts doubts={book.doubts} choices={choices} />
          )}
          {(view.value === 'Files' || view.value === 'Export') && (
            <RosterCard owner={assignment.id} list={list} />
          )}
          {view.value === 'Grades' && (
            <Grades
              key={presses.value}
              book={book}
              missing={list?.matching.missing ?? []}
              solutions={solutions}
              choices={choices}
            />
          )}
          {view.value === 'Teach tomorrow' && <CommonMistakes book={book} />}
          {view.value === 'Predictions' && <Predictions book={book} byStudent />}
          {view.value === 'Files' && (
            <Files book={book} missing={list?.matching.missing} choices={choices} />
          )}
          {view.value === 'Export' && <Export book={book} list={list} />}
          {view.value === 'Feedback' && <Feedback book={book} />}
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
