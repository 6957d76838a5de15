import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { currentWork } from '../../state/work/session.ts';
import {
  label,
  newProfile,
  type Profile,
  profilesLike,
  sameLabel,
  teacherIsHere,
} from '../../storage/students.ts';
import type { Identity, Work } from '../../storage/work.ts';
import { Button } from '../ui/controls.tsx';
import { NameForm } from './NameForm.tsx';
import { contentsOf, nameOf } from './profile-words.ts';

interface Props {
  /** Whoever is working now. They carry on with no question if they keep their name. */
  me?: Identity;
  /** The button's label. */
  action: string;
  onWork(work: Work): unknown;
}

/** Takes a name, and gives an empty profile unless the student says that one here is theirs. */
export function SignIn({ me, action, onWork }: Props): JSX.Element {
  const asking = useSignal<{ who: Identity; profiles: Profile[] } | undefined>(undefined);
  const busy = useSignal(false);

  /** A double click would otherwise make two profiles. */
  async function once(choose: () => Promise<Work | undefined>): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    const work = await choose();
    if (work) await onWork(work);
    else busy.value = false;
  }

  async function find(who: Identity): Promise<Work | undefined> {
    const here = currentWork();
    if (me?.name && sameLabel(me, who)) return label(here, who);
    const profiles = await profilesLike(here, who);
    if (profiles.length === 0) return newProfile(here, who);
    asking.value = { who, profiles };
    return undefined;
  }

  if (!asking.value) {
    return <NameForm who={me} action={action} onName={(who) => once(() => find(who))} />;
  }
  const { who, profiles } = asking.value;
  return (
    <div class="notice stack" role="alert">
      <p>
        <b>Is that you, {who.name}?</b> This browser already has some work.
      </p>
      {teacherIsHere() && (
        <p>
          If you are the teacher, and want to try this as a student, choose <b>No</b>. Your projects
          then stay private. To go back to them, use <b>Switch student</b> under My work.
        </p>
      )}
      {profiles.map((profile) => (
        <div key={profile.work.student} class="row">
          <p class="spacer">
            <b>{nameOf(profile)}</b>: {contentsOf(profile)}
          </p>
          <Button
            label="Yes, this is my work"
            onClick={() => once(() => label(profile.work, who))}
          />
        </div>
      ))}
      <div class="row">
        <Button
          label="No, start with no work"
          onClick={() => once(() => newProfile(currentWork(), who))}
        />
      </div>
    </div>
  );
}
