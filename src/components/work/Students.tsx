import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newId } from '../../documents/entry.ts';
import { downloadWork } from '../../state/work/download-work.ts';
import { joinWith, type Opening } from '../../state/work/open-work-file.ts';
import { currentWork, switchTo } from '../../state/work/session.ts';
import { forgetChanges } from '../../state/work/unsaved.ts';
import { GUEST, otherProfiles, type Profile } from '../../storage/students.ts';
import { type Identity, Work } from '../../storage/work.ts';
import { Button, Toggle } from '../ui/controls.tsx';
import { useSaved } from '../ui/use-saved.ts';
import { NameForm } from './NameForm.tsx';
import { JoinQuestion, OpeningReport } from './OpeningReport.tsx';
import { contentsOf, nameOf } from './profile-words.ts';
import { SignIn } from './SignIn.tsx';

/** Who is working, and the ways to hand a shared computer on. */
export function Students(): JSX.Element | null {
  const [now, show] = useState<'name' | 'switch' | 'remove' | Profile | Opening>();
  const saved = useSaved(async (work) => ({
    me: await work.identity(),
    others: await otherProfiles(work),
  }));
  if (!saved) return null;
  const { me, others } = saved;
  const work = currentWork();

  async function become(next: Work): Promise<void> {
    await switchTo(next);
    show(undefined);
  }

  async function rename(who: Identity): Promise<void> {
    await work.note({ kind: 'student', ...who });
    show(undefined);
  }

  async function join(profile: Profile): Promise<void> {
    show(undefined);
    show(await joinWith(profile));
  }

  async function remove(): Promise<void> {
    await work.erase();
    forgetChanges();
    // The first student on a computer has the guest's profile, and the next must not land in it.
    const taken = others.some((other) => other.work.student === GUEST);
    become(new Work(work.store, taken ? newId() : GUEST));
  }

  const toggle = (name: typeof now, label: string): JSX.Element => (
    <Toggle label={label} value={now === name} onChange={(on) => show(on ? name : undefined)} />
  );

  return (
    <section class="card">
      <h2>{me.name ? `Working as ${me.name}` : 'Sharing this computer?'}</h2>
      <p>
        Each student’s work is kept apart. There are no passwords, so anyone here can switch to
        yours.
      </p>
      <div class="row">
        {toggle('name', me.name ? 'Change my name' : 'Add my name')}
        {toggle('switch', 'Switch student')}
        {toggle('remove', 'Remove my work from this computer')}
      </div>
      {now === 'name' && (
        <>
          <p>
            This name goes on the work that is here now. If that is not your work, press{' '}
            <b>Switch student</b> instead.
          </p>
          <NameForm who={me} action="Save name" onName={rename} />
        </>
      )}
      {now === 'switch' && (
        <>
          {others.map((profile) => (
            <div key={profile.work.student} class="row">
              <Button label={nameOf(profile)} class="wraps" onClick={() => become(profile.work)} />
              <span class="spacer muted">{contentsOf(profile)}</span>
              <Button
                label="Join with mine…"
                aria-label={`Join with ${nameOf(profile)}`}
                onClick={() => show(profile)}
              />
            </div>
          ))}
          <SignIn action="Start as a new student" onWork={become} />
        </>
      )}
      {typeof now === 'object' &&
        ('work' in now ? (
          <JoinQuestion profile={now} join={join} cancel={() => show('switch')} />
        ) : (
          <OpeningReport key={now} opening={now} />
        ))}
      {now === 'remove' && (
        <div class="notice is-bad stack">
          <p>
            This deletes your code, your projects, their history and your progress here. It cannot
            be undone.
          </p>
          <div class="row">
            <Button label="Download it first" onClick={downloadWork} />
            <Button label="Delete it all" class="danger" onClick={remove} />
          </div>
        </div>
      )}
    </section>
  );
}
