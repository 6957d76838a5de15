import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Assignment, assignmentSchema } from '../../documents/assignment.ts';
import { readDocument, readFile } from '../../documents/document.ts';
import { MAX_FILE_BYTES } from '../../documents/limits.ts';
import { unpackLink } from '../../documents/links.ts';
import type { Exercise } from '../../grading/exercise.ts';
import { type Message, refusal } from '../../state/message.ts';
import type { LessonLink } from '../../state/site/lesson-links.ts';
import { loadExercises } from '../../state/site/load-exercises.ts';
import { type Opening, openWorkFile } from '../../state/work/open-work-file.ts';
import { currentWork, switchTo, trouble } from '../../state/work/session.ts';
import type { Work } from '../../storage/work.ts';
import { siteHost } from '../host/site-host.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useSaved } from '../ui/use-saved.ts';
import { OpeningReport, PendingJoin } from '../work/OpeningReport.tsx';
import { SignIn } from '../work/SignIn.tsx';
import { goToHandIn, HandIn } from './HandIn.tsx';
import { AssignmentHeading, Tasks } from './Tasks.tsx';

interface Opened {
  assignment: Assignment;
  exercises: Exercise[];
  /** It is from the teacher's link or file, and so replaces any copy that is saved here. */
  handedOut: boolean;
}

function inside({ id }: Assignment, lessons: Record<string, LessonLink>): typeof lessons {
  const links = Object.entries(lessons).map(([lesson, { title, url }]) => [
    lesson,
    { title, url: `${url}?assignment=${id}` },
  ]);
  return Object.fromEntries(links);
}

/** Where a student does an assignment. It comes from a link, a file, or their saved work. */
export function AssignmentPage({ lessons }: { lessons: Record<string, LessonLink> }): JSX.Element {
  const opened = useSignal<Opened | undefined>(undefined);
  const openings = useSignal(0);
  const message = useSignal<Message | undefined>(undefined);
  const workFile = useSignal<Opening | undefined>(undefined);
  const switching = useSignal(false);
  const saved = useSaved(async (work) => ({
    student: work.student,
    me: await work.identity(),
    joined: await work.assignments(),
  }));

  async function open(
    what: string,
    read: () => Promise<Assignment>,
    handedOut: boolean,
  ): Promise<void> {
    try {
      const assignment = await read();
      opened.value = { assignment, exercises: await loadExercises(assignment), handedOut };
      openings.value++;
      if (message.value?.bad) message.value = undefined;
    } catch (error) {
      message.value = refusal(what, error);
    }
  }

  async function openFile([file]: File[]): Promise<void> {
    message.value = workFile.value = undefined;
    const given = await readFile(file, 'framestep-assignment', assignmentSchema).catch(
      (error: Error) => error,
    );
    // Only a backup can be too large to be an assignment.
    const isWork =
      given instanceof Error && (given.cause === 'framestep-work' || file.size > MAX_FILE_BYTES);
    if (isWork) return carryOn(file);
    if (given instanceof Error) message.value = refusal(file.name, given);
    else {
      // Or a reload would go back to the link that was open before.
      history.replaceState(null, '', location.pathname);
      await open(file.name, async () => given, true);
    }
  }

  /** A work file's copy of the assignment may be old or altered, so it is the last choice. */
  async function carryOn(file: File): Promise<void> {
    try {
      workFile.value = await openWorkFile(file);
    } catch (error) {
      message.value = refusal(file.name, error);
      return;
    }
    switching.value = false;
    const here = opened.value?.assignment.id;
    const known = await currentWork().assignments();
    // A backup from before this assignment was set must not take the student away from it.
    const id = workFile.value.handIn
      ? workFile.value.assignment
      : (here ?? workFile.value.assignment);
    const details = known.find((each) => each.id === id) ?? (here ? undefined : known.at(-1));
    if (!details || (opened.value?.handedOut && details.id === here)) return;
    history.replaceState(null, '', location.pathname);
    await open(file.name, async () => details, false);
  }

  async function join(work: Work, details: Assignment): Promise<void> {
    await work.note({ kind: 'assignment', item: details.id, details });
    if (work.student !== currentWork().student) await switchTo(work);
    [switching.value, workFile.value] = [false, undefined];
  }

  useEffect(() => {
    async function fromAddress(): Promise<Assignment> {
      if (location.hash)
        return readDocument(
          await unpackLink(location.hash),
          'framestep-assignment',
          assignmentSchema,
        );
      const id = new URLSearchParams(location.search).get('id');
      const found = (await currentWork().assignments()).find((each) => each.id === id);
      if (found) return found;
      throw new Error(
        'It is not saved here for this student. Use your teacher’s link, or your work file.',
      );
    }
    const openAddress = (): unknown =>
      (location.hash || location.search) &&
      open('This assignment', fromAddress, location.hash !== '');
    openAddress();
    addEventListener('hashchange', openAddress);
  }, []);

  const { assignment, exercises = [], handedOut } = opened.value ?? {};
  const joined =
    saved?.me.name && saved.joined.some(({ id }) => id === assignment?.id) && !switching.value;

  useEffect(() => {
    if (!joined || !assignment) return;
    const work = currentWork();
    if (handedOut) work.note({ kind: 'assignment', item: assignment.id, details: assignment });
    work.setWorking(assignment, true);
  }, [joined, assignment, saved?.student]);

  // So that a reload finds an assignment which came from a file.
  useEffect(() => {
    if (!joined || !assignment) return;
    if (new URLSearchParams(location.search).get('id') !== assignment.id && !location.hash) {
      history.replaceState(null, '', `?id=${assignment.id}`);
    }
  }, [joined, assignment]);

  return (
    <div class="ui not-content stack">
      <section class="card">
        {assignment ? (
          <AssignmentHeading assignment={assignment} />
        ) : (
          <p>
            Open the file or the link that your teacher gave you. To carry on, open the work file
            that you downloaded.
          </p>
        )}
        {assignment && saved && !joined && (
          <SignIn
            key={`${switching.value} ${saved.student} ${assignment.id}`}
            me={switching.value ? undefined : saved.me}
            action="Start"
            onWork={(work) => join(work, assignment)}
          />
        )}
        <div class="row">
          {joined && (
            <>
              <span>
                Working as <b>{saved.me.name}</b>
              </span>
              <button
                type="button"
                onClick={() => {
                  switching.value = true;
                }}
              >
                That’s not me
              </button>
            </>
          )}
          <FileButton onFiles={openFile}>
            {assignment ? 'Carry on from my file' : 'Open a file'}
          </FileButton>
          {exercises.some(({ own }) => own) && (
            <FileButton onFiles={openFile}>Open my teacher’s file</FileButton>
          )}
        </div>
        <Notice message={message.value} />
        {workFile.value && <OpeningReport key={workFile.value} opening={workFile.value} />}
        <PendingJoin
          onJoin={(joined) => {
            workFile.value = { ...joined, assignment: workFile.value?.assignment };
          }}
        />
      </section>
      {joined && assignment && (
        <>
          <HandIn
            key={`hand in ${saved.student} ${openings.value}`}
            assignment={assignment}
            exercises={exercises}
          />
          <Tasks
            host={siteHost}
            key={`${saved.student} ${openings.value}`}
            assignment={assignment}
            exercises={exercises}
            lessons={inside(assignment, lessons)}
            lessonsHere={trouble.value !== 'blocked' && trouble.value !== 'full'}
            onFinish={goToHandIn}
          />
        </>
      )}
    </div>
  );
}
