import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LabModel } from '../../../state/lab/lab-model.ts';

/** One value over time, with the line from before the last edit. */
export function Graph({ model, name }: { model: LabModel; name: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  // Its library can wait until the game is running.
  const started = model.status.value !== 'loading' && model.drawn.value;

  useEffect(() => {
    if (!started) return undefined;
    const element = holder.current as HTMLElement;
    const plotting = import('./plot.ts').then(({ plot }) => plot(element, model, name));
    return () => plotting.then((stop) => stop());
  }, [model, name, started]);

  return (
    <div class="graph" role="img" aria-label={`Graph of ${name} over time`}>
      <div ref={holder} />
      <span>
        {name} by tick{model.comparison.value && ' (dashed: before)'}
      </span>
    </div>
  );
}
