import type { JSX } from 'preact';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { fixResults, summaryOf } from '../../state/lesson/fixes.ts';
import { Prose } from '../ui/Prose.tsx';
import './fix.css';

/** Under a lab's code, how its fixes stand. The box in the text says the same to a screen reader. */
export function FixStatus({ model }: { model: LabModel }): JSX.Element | null {
  const summary = summaryOf(fixResults.value[model.source.lab.id] ?? []);
  if (!summary) return null;
  return (
    <p class={`fix-status ${summary.met ? 'is-met' : ''}`}>
      <Prose text={summary.text} />
    </p>
  );
}
