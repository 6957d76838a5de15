/** The page inside a SCORM package. It is built apart from the site, with relative addresses. */

import { historyView } from '../../components/host/History.tsx';
import { SaveTrouble } from '../../components/host/SaveTrouble.tsx';
import type { Host } from '../../components/lab/host.ts';
import type { Packaged } from '../../state/teacher/build-scorm.ts';
import { openSession } from '../../state/work/session.ts';
import '../../styles/theme.css';
import '../../styles/standalone.css';
import '../../styles/ui.css';
import { type Signal, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { findApi } from '../../classroom/scorm-platform.ts';
import { ScormSession } from '../../classroom/scorm-session.ts';
import { AssignmentHeading, Tasks } from '../../components/assignment/Tasks.tsx';
import type { Assignment } from '../../documents/assignment.ts';
import type { Message } from '../../state/message.ts';
import { fetchJson } from '../../state/site/fetch-json.ts';
import { loadExercises } from '../../state/site/load-exercises.ts';
import { currentWork, switchTo } from '../../state/work/session.ts';
import { restore } from '../../storage/restore.ts';
import { workOf } from '../../storage/students.ts';
import { Reporter } from './reporter.ts';

/** A package has no other page to lead to. */
const scormHost: Host = { views: ({ source }) => [historyView(source)], Footer: SaveTrouble };

/** Resumes the platform's student, and keeps the platform told. Gives a line saying how it stands. */
async function connect(assignment: Assignment): Promise<Signal<Message>> {
  const api = findApi(window);
  if (!api) {
    const text = 'No learning platform is listening, so your score is not being sent.';
    return signal({ bad: true, text });
  }
  const session = new ScormSession(api, assignment);
  const { who, resumed } = session;
  const work = await workOf(currentWork().store, who);
  await switchTo(work);
  const student = { name: who.name, id: who.number };
  await restore(work, { student, assignment: assignment.id, exercises: resumed });

  const reporter = new Reporter(session, assignment);
  await reporter.start(work);
  // A tab that is hidden may be closed with no further event.
  document.addEventListener('visibilitychange', () => document.hidden && reporter.send());
  for (const name of ['beforeunload', 'online']) addEventListener(name, () => reporter.send());
  addEventListener('pagehide', () => reporter.finish());
  // The Back button can bring back this page, but not its finished visit.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return reporter.status;
}

function Status({ status }: { status: Signal<Message> }): JSX.Element {
  const { text, bad } = status.value;
  return (
    <p role="status" class={bad ? 'notice is-bad' : undefined}>
      {text}
    </p>
  );
}

const main = document.querySelector('main') as HTMLElement;
document.documentElement.dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches
  ? 'dark'
  : 'light';

async function start(): Promise<void> {
  openSession({ platform: true });
  const { assignment, lessons } = await fetchJson<Packaged>(
    './assignment.json',
    'The package is incomplete.',
  );
  document.title = assignment.title;
  const exercises = await loadExercises(assignment);
  const status = await connect(assignment);
  render(
    <div class="ui stack">
      <section class="card">
        <AssignmentHeading assignment={assignment} />
        <Status status={status} />
      </section>
      <Tasks host={scormHost} assignment={assignment} exercises={exercises} lessons={lessons} />
    </div>,
    main,
  );
}

start().catch((error: Error) => {
  main.textContent = `This activity could not start. ${error.message}`;
});
