import type { JSX } from 'preact';
import type { Progress } from '../../storage/work.ts';

export function ProgressMark({ progress }: { progress: Progress | undefined }): JSX.Element | null {
  if (!progress) return null;
  const { passed, score = passed ? 1 : 0 } = progress;
  const percent = Math.round(100 * score);
  const done = passed && score === 1;
  let text = score > 0 ? `${percent}% so far` : 'Started';
  if (passed) text = done ? '✓ Done' : `Passed earlier, ${percent}% now`;
  return (
    <span key={text} class={done ? 'tag is-good' : 'tag'}>
      {text}
    </span>
  );
}
