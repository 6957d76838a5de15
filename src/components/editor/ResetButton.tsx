import type { JSX } from 'preact';
import type { Source } from '../../state/lab/source.ts';
import { Label } from '../ui/Label.tsx';

export function ResetButton({ source }: { source: Source }): JSX.Element {
  const discarded = source.discarded.value;
  return (
    <button
      type="button"
      title={discarded ? 'Bring your code back' : 'Put every file back as it was'}
      disabled={!discarded && !source.edited.value}
      onClick={() => (discarded ? source.jumpTo(discarded) : source.reset())}
    >
      <Label text={discarded ? 'Undo reset' : 'Reset'} />
    </button>
  );
}
