import type { JSX } from 'preact';
import type { OutlineLesson } from '../../../content/outline.ts';
import { lessonLinks } from '../../../state/site/lesson-links.ts';
import { loadExercises } from '../../../state/site/load-exercises.ts';
import { AssignmentHeading, Tasks } from '../../assignment/Tasks.tsx';
import { siteHost } from '../../host/site-host.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { Draft } from './Details.tsx';

interface Props {
  draft: Draft;
  lessons: OutlineLesson[];
}

/** A draft as a student will see it, once they have given their name. */
export function Preview({ draft, lessons }: Props): JSX.Element {
  const assignment = { ...draft, id: 'preview', title: draft.title || 'No title yet' };
  const { value: exercises, error } = useLoaded(() => loadExercises(assignment));
  return (
    <>
      <section class="card">
        <AssignmentHeading assignment={assignment} />
        <p class="muted">Students also get a Hand in button here.</p>
      </section>
      <Notice message={error && { bad: true, text: error.message }} />
      {exercises && (
        <Tasks
          host={siteHost}
          assignment={assignment}
          exercises={exercises}
          lessons={lessonLinks(lessons)}
        />
      )}
    </>
  );
}
