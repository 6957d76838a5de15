import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type ClassList, keptKeyOf } from '../../../classroom/class-lists.ts';
import type { Gradebook } from '../../../classroom/gradebook.ts';
import {
  columnProblem,
  type Entry,
  gradeColumns,
  headingOf,
  importCsv,
  NEW_COLUMN,
  planImport,
  summaryOf,
  usualColumn,
} from '../../../classroom/import-file.ts';
import { labelOf } from '../../../classroom/roster.ts';
import { count } from '../../../documents/words.ts';
import { saveRecord } from '../../../state/teacher/teacher-store.ts';
import { firstNames } from './Matches.tsx';

const TITLES = { canvas: 'Import into Canvas', moodle: 'Import into Moodle' };

interface Props {
  book: Gradebook;
  list: ClassList;
  save(csv: string): void;
}

/** The file for the teacher's platform, and what importing it will change. */
export function ImportCard(props: Props): JSX.Element {
  const { roster } = props.list;
  const column = useSignal(usualColumn(roster, props.book.assignment.title));
  const columns = gradeColumns(roster);
  const problem =
    column.value === undefined
      ? 'Several columns have this assignment’s title. Choose one.'
      : columnProblem(roster, column.value);
  return (
    <section class="card import-card">
      <h3>{roster.platform ? TITLES[roster.platform] : 'Import into your gradebook'}</h3>
      {!roster.worksheet && columns.length > 0 && (
        <label class="field">
          Put the grades in
          <select
            value={column.value ?? ''}
            onChange={({ currentTarget }) => {
              column.value = Number(currentTarget.value);
            }}
          >
            {column.value === undefined && <option value="">Choose…</option>}
            <option value={NEW_COLUMN}>A new column</option>
            {columns.map((index) => (
              <option key={index} value={index}>
                {headingOf(roster, index)}
              </option>
            ))}
          </select>
        </label>
      )}
      {column.value === undefined || problem ? (
        <p class="notice is-bad">{problem}</p>
      ) : (
        <Preview key={column.value} {...props} column={column.value} />
      )}
    </section>
  );
}

function Preview({ book, list, save, column }: Props & { column: number }): JSX.Element {
  const { roster, matching } = list;
  // The records take a moment to come back, and a download must not come first.
  const ticked = useSignal<Record<string, boolean>>({});
  const notImported = useSignal(false);
  const whole = planImport(book, roster, matching, column);
  const keyOf = ({ student }: Entry): string => keptKeyOf(whole.heading, student);
  const isKept = (entry: Entry): boolean =>
    entry.replaces !== undefined && (ticked.value[keyOf(entry)] ?? list.kept.has(keyOf(entry)));
  const entries = whole.entries.filter((entry) => !isKept(entry));
  const plan = { ...whole, entries };
  const questions = matching.unsure.length;
  const stale = roster.worksheet && list.used && !notImported.value;
  const absent = matching.missing.map(({ name }) => name);

  function toggle(entry: Entry): void {
    const [id, kept] = [keyOf(entry), !isKept(entry)];
    ticked.value = { ...ticked.value, [id]: kept };
    saveRecord(book.assignment.id, { kind: 'keptGrade', item: list.id, id, kept });
  }

  function downloadFile(): void {
    save(importCsv(book, roster, plan));
    notImported.value = false;
    saveRecord(book.assignment.id, { kind: 'export', item: list.fingerprint });
  }

  return (
    <>
      <p>{summaryOf(book, plan)} No other column is changed.</p>
      <Replacements
        entries={whole.entries.filter(({ replaces }) => replaces)}
        isKept={isKept}
        toggle={toggle}
      />
      {plan.leftOut.length > 0 && (
        <p class="notice">
          <b>Left out:</b>{' '}
          {plan.leftOut.map(({ student, reason }) => `${student.name} (${reason})`).join('; ')}.
        </p>
      )}
      {absent.length > 0 && (
        <p class="muted">No hand-in, so left as they are: {firstNames(absent, 30)}.</p>
      )}
      {stale && (
        <div class="notice row">
          <p class="spacer">
            You have downloaded grades for this worksheet. Once they are imported, Moodle skips any
            change to them. To send more, download a fresh worksheet from Moodle and add it above.
          </p>
          <button
            type="button"
            onClick={() => {
              notImported.value = true;
            }}
          >
            I have not imported them
          </button>
        </div>
      )}
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={stale || questions > 0 || entries.length === 0}
          onClick={downloadFile}
        >
          Download with grades
        </button>
        {questions > 0 && <p>First answer the {count(questions, 'question')} above.</p>}
      </div>
    </>
  );
}

interface ReplacementsProps {
  entries: Entry[];
  isKept(entry: Entry): boolean;
  toggle(entry: Entry): void;
}

function Replacements({ entries, isKept, toggle }: ReplacementsProps): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <table class="replacements">
      <caption>
        {count(entries.length, 'student has', 'students have')} a different grade there
      </caption>
      <thead>
        <tr>
          <th scope="col">Student</th>
          <th scope="col">Now</th>
          <th scope="col">New</th>
          <th scope="col">Replace</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ student, replaces, grade }, index) => (
          <tr key={student.key}>
            <th scope="row">{labelOf(student)}</th>
            <td>{replaces}</td>
            <td>{grade}</td>
            <td>
              <input
                type="checkbox"
                aria-label={`Replace the grade of ${labelOf(student)}`}
                checked={!isKept(entries[index])}
                onChange={() => toggle(entries[index])}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
