import type { JSX } from 'preact';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { CHECKING, fixResults, summaryOf } from '../../state/lesson/fixes.ts';
import { Prose } from '../ui/Prose.tsx';
import './fix.css';

/** Under a lab's code, how its fixes stand. The box in the text says the same to a screen reader. */
export function FixStatus({ model }: { model: LabModel }): JSX.Element | null {
  const results = fixResults.value[model.source.lab.id];
  if (!results || !model.source.edited.value) return null;
  const summary = summaryOf(results) ?? { met: false, text: CHECKING };
  return (
    <p class={`fix-status ${summary.met ? 'is-met' : ''}`}>
      <Prose text={summary.text} />
    </p>
  );
}
