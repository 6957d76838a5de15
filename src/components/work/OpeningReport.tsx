import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Program } from '../../engine/take.ts';
import { describeRestored, joinWith, type Opening } from '../../state/work/open-work-file.ts';
import { currentWork, switchTo } from '../../state/work/session.ts';
import { noteChange } from '../../state/work/unsaved.ts';
import type { Restored } from '../../storage/restore.ts';
import type { Profile } from '../../storage/students.ts';
import { Notice } from '../ui/Notice.tsx';
import { contentsOf, nameOf } from './profile-words.ts';

interface Props {
  opening: Opening;
  /** The work came from another profile, and not from a file. */
  joined?: boolean;
}

/** Says what a file changed, and asks whatever only the student can answer. Key it by its opening. */
export function OpeningReport({ opening, joined = false }: Props): JSX.Element | null {
  const next = useSignal<Opening | 'closed' | undefined>(undefined);
  const similar = useSignal(opening.similar);
  if (next.value === 'closed') return null;
  const { restored, switched } = opening;
  const source = joined ? 'other profile' : 'file';
  const text = describeRestored(restored, source);

  async function join(profile: Profile): Promise<void> {
    similar.value = undefined;
    next.value = await joinWith(profile);
  }

  async function goBack({ work }: Profile): Promise<void> {
    await switchTo(work);
    next.value = 'closed';
  }

  return (
    <>
      {!next.value && text && <Notice message={{ text }} />}
      {restored.map(
        (each) =>
          each.rival && <Rival key={each.item} {...each} rival={each.rival} source={source} />,
      )}
      {switched && !next.value && (
        <div class="notice row">
          <p class="spacer">
            You are now working as <b>{switched.name || 'the file’s student, who has no name'}</b>.
            The work that was here before is kept apart.
          </p>
          <button type="button" onClick={() => goBack(switched.from)}>
            Switch back
          </button>
        </div>
      )}
      {similar.value && (
        <JoinQuestion
          profile={similar.value}
          join={join}
          cancel={() => {
            similar.value = undefined;
          }}
        />
      )}
      {next.value && <OpeningReport opening={next.value} joined />}
    </>
  );
}

interface JoinProps {
  profile: Profile;
  join(profile: Profile): void;
  cancel(): void;
}

export function JoinQuestion({ profile, join, cancel }: JoinProps): JSX.Element {
  return (
    <div class="notice stack" role="alert">
      <p>
        <b>Did the same person also do this work?</b> {nameOf(profile)}: {contentsOf(profile)}.
        Joining puts it all in one profile, and cannot be undone.
      </p>
      <div class="row">
        <button type="button" onClick={cancel}>
          No, keep it apart
        </button>
        <button type="button" onClick={() => join(profile)}>
          Yes, join them
        </button>
      </div>
    </div>
  );
}

/** Code that was changed in two places, neither of which knew of the other. */
function Rival({
  item,
  name,
  outcome,
  rival,
  source,
}: Restored & { rival: Program; source: string }): JSX.Element {
  const swapped = useSignal(false);
  const sides = [`the code from the ${source}`, 'the code that was here'];
  const [used, other] = (outcome === 'updated') !== swapped.value ? sides : sides.reverse();

  async function swap(): Promise<void> {
    swapped.value = true;
    const codeHistory = currentWork().codeHistory(item);
    await codeHistory.versions();
    await codeHistory.save(rival, true);
    noteChange(item);
  }

  return (
    <div class="notice row" role="status">
      <p class="spacer">
        <code>{name}</code> was changed in two places. You now have {used}. The other version is
        under <b>History</b>.
      </p>
      {!swapped.value && (
        <button type="button" onClick={swap}>
          Use {other}
        </button>
      )}
    </div>
  );
}
