import type { JSX } from 'preact';
import type { Progress } from '../../storage/work.ts';

export function ProgressMark({ progress }: { progress: Progress | undefined }): JSX.Element | null {
  if (progress?.passed && (progress.score ?? 1) < 1) {
    return <span class="tag">Passed earlier, {Math.round(100 * (progress.score ?? 0))}% now</span>;
  }
  if (progress?.passed) return <span class="tag is-good">✓ Done</span>;
  if (progress?.score) return <span class="tag">{Math.round(100 * progress.score)}% so far</span>;
  return progress ? <span class="tag">Started</span> : null;
}
