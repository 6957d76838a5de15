import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { lessonsOf } from '../../classroom/predictions.ts';
import type { Assignment } from '../../documents/assignment.ts';
import { itemOf } from '../../documents/entries.ts';
import { count } from '../../documents/words.ts';
import type { Exercise } from '../../grading/exercise.ts';
import type { Message } from '../../state/message.ts';
import { download } from '../../state/site/download.ts';
import { downloadWork } from '../../state/work/download-work.ts';
import { currentWork } from '../../state/work/session.ts';
import { noteSavedToFile, unsaved } from '../../state/work/unsaved.ts';
import { handIn } from '../../storage/backup.ts';
import { type TaskState, taskStates } from '../../storage/tasks.ts';
import { useTaskStates } from '../exercise/OtherAnswerOffer.tsx';
import { Button } from '../ui/controls.tsx';
import { Notice } from '../ui/Notice.tsx';

interface Props {
  assignment: Assignment;
  exercises: Exercise[];
}

const OUTDATED = {
  bad: true,
  text: 'You have changed your code since you made that file. Press Hand in again, and upload the new file.',
};

/** Why the student would regret this hand-in, if they would. */
function doubtAbout(states: TaskState[], exercises: Exercise[]): string | undefined {
  if (states.some(({ other }) => other?.score === 1)) {
    return 'You passed a task somewhere else, and that answer is not in this file. Press Use that answer first.';
  }
  const changed = states.findIndex(
    ({ empty, progress }) => !empty && progress?.passed && progress.score !== 1,
  );
  if (changed >= 0) {
    return `“${exercises[changed].title}” passed earlier, but your code as it is now has not passed. Open the task and check it again. Your earlier code is under History.`;
  }
  return states.every(({ empty }) => empty)
    ? 'Every task is empty, so this file would score 0.'
    : undefined;
}

/** Shows what the hand-in holds, and gives the student that file or the backup of everything. */
export function HandIn({ assignment, exercises }: Props): JSX.Element {
  const message = useSignal<Message | undefined>(undefined);
  const warned = useSignal(false);
  const states = useTaskStates(assignment) ?? [];
  const lessons = lessonsOf(exercises);
  const doubt = warned.value && doubtAbout(states, exercises);

  async function save(anyway: boolean): Promise<void> {
    const latest = await taskStates(currentWork(), assignment);
    warned.value = !anyway && doubtAbout(latest, exercises) !== undefined;
    message.value = undefined;
    if (warned.value) return;
    const { name, text } = await handIn(currentWork(), assignment, lessons);
    download(name, text);
    noteSavedToFile(itemOf.exercise('', assignment.id));
    for (const lesson of lessons) noteSavedToFile(itemOf.prediction(lesson, ''));
    const answered = latest.filter(({ empty }) => !empty).length;
    message.value = {
      text:
        `**${name}** is in your downloads, with ${answered} of ${count(latest.length, 'task')} answered. ` +
        '**Nothing has been sent yet:** upload that file wherever your teacher asked. If you ' +
        'change your code, press Hand in again.',
    };
  }

  const outdated = message.value && states.some(({ item }) => unsaved()?.includes(item));
  const tasks = states.map((state, index) => ({ ...state, title: exercises[index].title }));
  const answered = tasks.filter(({ empty }) => !empty);
  const empty = tasks.filter((task) => task.empty);
  return (
    <section class="card" aria-label="Hand in">
      <p>
        {answered.length === 0 ? (
          'Your hand-in has no answers yet.'
        ) : (
          <>
            <b>Your hand-in holds:</b>{' '}
            {answered.map(({ title, progress }) => `${title} (${scoreOf(progress)})`).join('; ')}.
          </>
        )}
      </p>
      {answered.length > 0 && empty.length > 0 && (
        <p class="notice">
          <b>Empty, and worth 0 so far:</b> {empty.map(({ title }) => title).join('; ')}.
        </p>
      )}
      <div class="row">
        <Button id="hand-in" label="Hand in" primary onClick={() => save(false)} />
        <Button label="Download all my work" onClick={downloadWork} />
      </div>
      <p class="muted">
        <b>Hand in</b> makes the file for your teacher. It also shows your first answers to the
        Predict questions in these lessons, which are not scored. <b>Download all my work</b> makes
        the file that you keep, to carry on at another computer.
      </p>
      <div role="alert">
        {doubt && (
          <div class="notice is-bad row">
            <p class="spacer">{doubt}</p>
            <Button label="Hand in anyway" onClick={() => save(true)} />
          </div>
        )}
      </div>
      <Notice message={outdated ? OUTDATED : message.value} />
    </section>
  );
}

export function goToHandIn(): void {
  const button = document.getElementById('hand-in');
  button?.scrollIntoView({ block: 'center' });
  button?.focus();
}

function scoreOf(progress: TaskState['progress']): string {
  return progress?.score === undefined ? 'not checked' : `${Math.round(100 * progress.score)}%`;
}
