import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { LINK_CHARACTERS, packLink } from '../../documents/links.ts';
import { spansOf } from '../../documents/scenario.ts';
import type { Clip } from '../../playback/timeline.ts';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { shareOf } from '../../state/lab/share-of.ts';
import { download } from '../../state/site/download.ts';
import { fullUrl } from '../../state/site/urls.ts';
import { CopyLink } from '../ui/CopyLink.tsx';
import { EmbedSnippet } from './EmbedSnippet.tsx';

/** The replay to share, which follows the play. It holds still while the player is left alone. */
function useClip(model: LabModel): Clip {
  const clip = useMemo(() => signal(model.playback.clipToShare()), [model]);
  useEffect(
    () =>
      model.frame.subscribe(() => {
        const [before, now] = [clip.peek(), model.playback.clipToShare()];
        const same = now.start === before.start && now.inputs.at(-1) === before.inputs.at(-1);
        const [first, ...later] = spansOf(now.inputs);
        const idle =
          model.playback.live &&
          !model.focused.peek() &&
          first?.hold?.length === 0 &&
          later.length === 0;
        if (!same && !idle) clip.value = now;
      }),
    [model, clip],
  );
  return clip.value;
}

/** The changed code and the replay as a link, or as a file when a link would be too long. */
export function SharePanel({ model }: { model: LabModel }): JSX.Element {
  const program = model.source.program.value;
  const clip = useClip(model);
  const share = useMemo(() => shareOf(model, clip), [model, program, clip]);
  const packed = useSignal<{ link?: string } | undefined>(undefined);

  useEffect(() => {
    let latest = true;
    packLink(fullUrl('shared'), share).then((link) => {
      if (latest) packed.value = { link };
    });
    return () => {
      latest = false;
    };
  }, [share]);

  const link = packed.value?.link;
  const save = (): void => download(`${share.lab}.framestep-share.json`, JSON.stringify(share));
  return (
    <div class="reader">
      <div class="note stack">
        <p>
          This shares your code and{' '}
          {model.live.value ? 'your last few seconds of play' : 'the replay on the stage'}. It does
          not include your name, and it will not replace the work of whoever opens it.
        </p>
        {link && <CopyLink link={link} />}
        {packed.value && !link && (
          <>
            <p>
              That is too much for a link of {LINK_CHARACTERS.toLocaleString('en')} characters, so
              send it as a file. They can open it at <b>{fullUrl('shared')}</b>
            </p>
            <div>
              <button type="button" class="primary" onClick={save}>
                Download the file
              </button>
            </div>
          </>
        )}
        <EmbedSnippet lab={model.lab} />
      </div>
    </div>
  );
}
