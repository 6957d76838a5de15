import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Lab } from '../../documents/lab.ts';
import { CopyLink } from '../ui/CopyLink.tsx';
import { canEmbed, snippetFor } from './snippet.ts';

/** The HTML that puts a lab in another site's page, with a button that copies it. */
export function EmbedSnippet({ lab }: { lab: Lab }): JSX.Element | null {
  const withCode = useSignal(true);
  if (!canEmbed(lab)) return null;
  const snippet = snippetFor(lab, !withCode.value);

  function toggle(): void {
    withCode.value = !withCode.value;
  }

  return (
    <>
      <p>
        <b>To embed this lab</b> in a page of your own, paste this into its HTML. It shows the
        original lab, without your changes.
      </p>
      <CopyLink link={snippet} label="HTML to embed" action="Copy HTML" />
      <label class="row">
        <input type="checkbox" checked={withCode.value} onChange={toggle} />
        Show the code
      </label>
    </>
  );
}
