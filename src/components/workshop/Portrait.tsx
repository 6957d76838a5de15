import type { JSX } from 'preact';
import type { ActorStrip } from '../../render/art.ts';
import { CutPicture } from '../ui/CutPicture.tsx';

/** One frame of a strip, built in or the project's own. */
export function Portrait({ strip, frame = 0 }: { strip: ActorStrip; frame?: number }): JSX.Element {
  const { url, width, height, cuts } = strip;
  const cut = cuts?.[frame] ?? { left: frame * width, top: 0, width, height };
  return <CutPicture url={url} cut={cut} size={strip} />;
}
