import type { JSX } from 'preact';
import { INK } from '../../render/colours.ts';
import type { Playable } from '../../state/lab/playable.ts';
import { KEEP_AS_TYPED } from '../ui/Label.tsx';

/** What `debug.text` wrote. It is page text, so that it is sharp at any size. */
export function Labels({ model }: { model: Playable }): JSX.Element {
  const { camera, trace } = model.frame.value;
  const { width, height } = model.game.stage;
  return (
    <div class="labels" translate={KEEP_AS_TYPED}>
      {trace.shapes
        .filter(({ kind }) => kind === 'text')
        .map(({ at: [x, y], colour, text }, index) => (
          <span
            key={index}
            style={{
              left: `${(100 * (x - camera.left)) / width}%`,
              top: `${(100 * (y - camera.top)) / height}%`,
              color: INK[colour],
            }}
          >
            {text}
          </span>
        ))}
    </div>
  );
}
