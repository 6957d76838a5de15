import type { JSX } from 'preact';
import type { CustomExercise } from '../../../documents/custom-exercise.ts';
import { count } from '../../../documents/words.ts';
import { pageUrl } from '../../../state/site/urls.ts';
import { saveRecord, storeTrouble } from '../../../state/teacher/teacher-store.ts';
import { stayingOnSite } from '../../../state/work/persistence.ts';
import type { Missing } from '../../../workshop/author/readiness.ts';
import { StoreTrouble } from '../../teach/StoreTrouble.tsx';
import { useCustomExercises } from '../../teach/use-records.ts';
import { Button } from '../../ui/controls.tsx';
import { Prose } from '../../ui/Prose.tsx';

interface Props {
  /** The project's id. */
  project: string;
  missing: Missing[];
  own?: CustomExercise;
}

/** Sends a finished exercise to the Assign page, or lists what it lacks. */
export function AssignStep({ project, missing, own }: Props): JSX.Element {
  const id = `own-${project}`.slice(0, 80);
  const sent = useCustomExercises()?.find(({ owner }) => owner === id)?.own;

  async function assign(own: CustomExercise): Promise<void> {
    await saveRecord(id, { kind: 'exercise', own, project });
    const query = new URLSearchParams({ title: own.title, exercises: id });
    stayingOnSite();
    if (!storeTrouble.value) location.assign(`${pageUrl('teach/assign')}?${query}`);
  }

  const earned = own?.checks.filter(({ alreadyPasses }) => !alreadyPasses).length;
  const behind = missing.length > 0 || (own && JSON.stringify(own) !== JSON.stringify(sent));
  return (
    <>
      {missing.length > 0 && (
        <div>
          <h2>Still to do</h2>
          <ul>
            {missing.map(({ text }) => (
              <Prose key={text} tag="li" text={text} />
            ))}
          </ul>
        </div>
      )}
      {own && (
        <p class="notice is-good">
          Your solution passes {count(own.checks.length, 'check')}, and the starter fails {earned}.
          A step of over {own.longestStep} px in one tick will count as a teleport.
        </p>
      )}
      <div class="row">
        <Button label="Assign it" primary disabled={!own} onClick={() => own && assign(own)} />
        <p class="spacer">
          {sent && behind
            ? 'The Assign page has an earlier version, which this replaces. Assignments that you have set keep theirs.'
            : 'This puts it on the Assign page, where you can try it as a student.'}
        </p>
      </div>
      <StoreTrouble advice="The Assign page cannot get the exercise until that is put right." />
      <p>
        Students get the level, the art, the checks and the starter. They never get your solution.{' '}
        <b>The project’s own file and its exports do hold it</b>, so keep those to yourself.
      </p>
      <p>Anyone can read the templates and lessons, so code that is still theirs is no secret.</p>
      <p>
        <a href={pageUrl('teach/own-exercises')}>More about your own exercises</a>
      </p>
    </>
  );
}
