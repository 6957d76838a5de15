import type { JSX } from 'preact';
import type { Cut } from '../../documents/skin.ts';

interface Props {
  url: string;
  cut: Cut;
  /** The size of the whole picture, of which a trimmed cut is part. */
  size?: { width: number; height: number };
}

/** Part of an image, scaled to whatever size a style sheet gives it. */
export function CutPicture({ url, cut, size = cut }: Props): JSX.Element {
  return (
    <svg
      viewBox={`0 0 ${size.width} ${size.height}`}
      style={{ imageRendering: 'pixelated' }}
      aria-hidden="true"
    >
      <svg
        x={cut.offsetX}
        y={cut.offsetY}
        width={cut.width}
        height={cut.height}
        viewBox={`${cut.left} ${cut.top} ${cut.width} ${cut.height}`}
        aria-hidden="true"
      >
        <image href={url} />
      </svg>
    </svg>
  );
}
