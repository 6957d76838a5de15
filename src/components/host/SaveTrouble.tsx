import type { JSX } from 'preact';
import { downloadWork } from '../../state/work/download-work.ts';
import { trouble } from '../../state/work/session.ts';

export const REASONS = {
  blocked: 'This browser is not letting Framestep save.',
  full: 'This browser has no room left to save.',
  newer: 'A newer Framestep saved the work here. Reload the page to see it.',
  framed: 'This page is inside another site, so its saved work may not be there next time.',
};

/** Says when work is not safe in this browser, and offers the file. */
export function SaveTrouble(): JSX.Element | null {
  if (!trouble.value) return null;
  return (
    <p class="save-trouble" role="status">
      <span>{REASONS[trouble.value]}</span>
      <button type="button" onClick={downloadWork}>
        Download my work
      </button>
    </p>
  );
}
