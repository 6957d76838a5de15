import type { JSX } from 'preact';
import { placeOf } from '../../engine/take.ts';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { KEEP_AS_TYPED } from '../ui/Label.tsx';
import { Prose } from '../ui/Prose.tsx';
import { WarningNote } from './WarningNote.tsx';

/** Says why the code is not running, and where to look. */
export function Problem({ model }: { model: LabModel }): JSX.Element {
  const problem = model.source.problem.value;
  const refusal = model.source.refusal.value;
  const stale = model.status.value === 'stale';
  const running = model.runsOriginal
    ? 'The original code is running until you fix this.'
    : 'The last code that worked is still running.';
  return (
    <div role="alert">
      {refusal && (
        <p key={refusal} class="problem">
          {refusal}
        </p>
      )}
      {problem && (
        <p class="problem">
          {problem.file && (
            <button
              type="button"
              translate={KEEP_AS_TYPED}
              onClick={() => model.source.reveal(problem)}
            >
              {placeOf(problem)}
            </button>
          )}{' '}
          <Prose text={problem.message} />{' '}
          <small key={stale}>{stale ? running : 'Fix it to continue.'}</small>
        </p>
      )}
      <WarningNote source={model.source} />
    </div>
  );
}
