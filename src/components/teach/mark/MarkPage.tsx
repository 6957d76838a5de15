import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Program } from '../../../engine/take.ts';
import { type Assignment, assignmentSchema } from '../../../storage/assignment.ts';
import { readDocument, readFile } from '../../../storage/documents.ts';
import { timeOf } from '../../../storage/filing.ts';
import { unpackLink } from '../../../storage/links.ts';
import { loadExercises, solutionUrl } from '../../exercise/load-exercises.ts';
import { pageUrl } from '../../site/urls.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { fetchJson } from '../../ui/fetch-json.ts';
import { type Message, Notice, refusal } from '../../ui/Notice.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { showTime } from '../../ui/words.ts';
import { DeskTrouble } from '../DeskTrouble.tsx';
import { keep } from '../desk.ts';
import { useAssignments } from '../use-assignments.ts';
import { Book } from './Book.tsx';
import { Safekeeping } from './Safekeeping.tsx';
import '../teach.css';

/** Chooses the assignment to mark. */
export function MarkPage(): JSX.Element {
  const all = useAssignments();
  const picked = useSignal<string | null>(null);
  const adding = useSignal(false);
  const message = useSignal<Message | undefined>(undefined);
  if (!all) return <div class="ui" />;
  const wanted = picked.value ?? new URLSearchParams(location.search).get('id');
  const current = (all.find(({ details }) => details.id === wanted) ?? all.at(0))?.details;

  function pick(id: string): void {
    picked.value = id;
    history.replaceState(null, '', `?id=${id}`);
  }

  async function add(what: string, reading: Promise<Assignment>): Promise<void> {
    try {
      const details = await reading;
      await loadExercises(details);
      // The copy that is here stands, whatever a link or file of the same id says.
      if (!all?.some((each) => each.details.id === details.id))
        await keep(details.id, { kind: 'assignment', details });
      pick(details.id);
      [adding.value, message.value] = [false, undefined];
    } catch (error) {
      message.value = refusal(what, error);
    }
  }

  function addLink(link: string): void {
    const reading = unpackLink(link.slice(link.indexOf('#'))).then((text) =>
      readDocument(text, 'framestep-assignment', assignmentSchema),
    );
    add('That link', reading);
  }

  return (
    <div class="ui not-content stack wide">
      <DeskTrouble advice="Press Back up before you leave." />
      {current && (
        <div class="row print:hidden">
          <select
            aria-label="Assignment"
            value={current.id}
            onChange={({ currentTarget }) => pick(currentTarget.value)}
          >
            {all.map(({ details, ...filed }) => (
              <option key={details.id} value={details.id}>
                {details.title} ({showTime(timeOf(filed))})
              </option>
            ))}
          </select>
          <button
            type="button"
            aria-pressed={adding.value}
            onClick={() => {
              adding.value = !adding.value;
            }}
          >
            Set on another computer?
          </button>
        </div>
      )}
      {(adding.value || !current) && (
        <section class="card">
          <p>
            To mark an assignment that was set elsewhere, paste its link or open its file. Or{' '}
            <a href={pageUrl('teach/assign')}>make one</a>.
          </p>
          <form
            class="row copy-link"
            onSubmit={(event) => {
              event.preventDefault();
              addLink(String(new FormData(event.currentTarget).get('link')));
            }}
          >
            <input type="text" name="link" aria-label="The assignment’s link" required />
            <button type="submit">Open the link</button>
            <FileButton
              onFiles={([file]) =>
                add(file.name, readFile(file, 'framestep-assignment', assignmentSchema))
              }
            >
              Open its file
            </FileButton>
          </form>
          <Notice message={message.value} />
        </section>
      )}
      {current && <LoadedBook key={current.id} assignment={current} />}
      <Safekeeping current={current} />
    </div>
  );
}

function LoadedBook({ assignment }: { assignment: Assignment }): JSX.Element {
  const { value, error } = useLoaded(async () => ({
    exercises: await loadExercises(assignment),
    solutions: await Promise.all(
      assignment.exercises.map(async ({ id, own }) =>
        own ? {} : fetchJson<Program>(solutionUrl(id), 'A solution is missing from the site.'),
      ),
    ),
  }));
  return value ? (
    <Book assignment={assignment} {...value} />
  ) : (
    <Notice message={error && refusal('This assignment', error)} />
  );
}
