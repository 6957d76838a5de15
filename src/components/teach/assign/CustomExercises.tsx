import type { JSX } from 'preact';
import { pageUrl } from '../../../state/site/urls.ts';
import { saveRecord } from '../../../state/teacher/teacher-store.ts';
import { IconButton } from '../../ui/Icon.tsx';
import type { CustomRecord } from '../use-records.ts';
import { Choice, type Picking } from './Choice.tsx';

type Props = Picking & { records: CustomRecord[] };

/** The exercises that the teacher has sent here from the workshop. */
export function CustomExercises({ records, ...picking }: Props): JSX.Element {
  function remove({ owner, own, project }: CustomRecord): void {
    const question = `Take “${own.title}” off this list? Its project and past assignments stay.`;
    if (confirm(question)) saveRecord(owner, { kind: 'exercise', project });
  }

  return (
    <fieldset>
      <legend>Your own exercises</legend>
      {records.length === 0 && (
        <p class="choice muted">
          None yet. <a href={pageUrl('teach/own-exercises')}>Make one</a> whose solution is not
          public.
        </p>
      )}
      {records.map((record) => (
        <Choice key={record.owner} id={record.owner} exercise={record.own} {...picking}>
          <a
            href={`${pageUrl('workshop')}?project=${encodeURIComponent(record.project)}`}
            aria-label={`Edit ${record.own.title}`}
          >
            Edit
          </a>
          <IconButton
            icon="close"
            label={`Take ${record.own.title} off this list`}
            onClick={() => remove(record)}
          />
        </Choice>
      ))}
    </fieldset>
  );
}
