import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { logLines } from '../../engine/trace.ts';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { KEEP_AS_TYPED } from '../ui/Label.tsx';

const MAX_LINES = 50;

/** What `console.log` has printed, up to the tick that is showing. */
export function Logs({ model }: { model: LabModel }): JSX.Element | null {
  // As text, so that a tick which prints nothing redraws nothing.
  const text = useComputed(() => {
    const frames = model.playback.timeline.between(-Infinity, model.last.value.tick);
    const printing = frames.filter(({ trace }) => trace.logs.length > 0);
    if (printing.length === 0) return undefined;
    const now = model.reading.value.tick;
    return printing
      .filter(({ tick }) => tick <= now)
      .slice(-MAX_LINES)
      .flatMap(({ tick, trace }) => logLines(trace).map((line) => `tick ${tick}  ${line}`))
      .slice(-MAX_LINES)
      .join('\n');
  }).value;

  if (text === undefined) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="logs" aria-label="Console" tabIndex={0}>
      <pre translate={KEEP_AS_TYPED}>{text}</pre>
    </section>
  );
}
