import type { ComponentChildren, JSX } from 'preact';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { Palette } from '../stage/painting/Palette.tsx';
import { StageView } from '../stage/StageView.tsx';
import { TouchButtons } from '../stage/TouchButtons.tsx';
import { MoreButton } from '../ui/MoreButton.tsx';
import { Inspector } from './inspector/Inspector.tsx';
import { switchesOf } from './switches.ts';
import { MoreControls, Toolbar } from './Toolbar.tsx';
import { Transport } from './Transport.tsx';
import { TextPanel } from './text/TextPanel.tsx';

interface Props {
  model: LabModel;
  figure?: boolean;
  /** What is playing, if it is not the lab's demo. */
  caption?: string;
  /** Keeps the controls that the lab does not name behind More. */
  compact?: boolean;
  /** Goes at the end of the toolbar. */
  children?: ComponentChildren;
}

/** The stage, and the ways to play it and look into it. */
export function GameSide({
  model,
  figure = false,
  caption,
  compact,
  children,
}: Props): JSX.Element {
  const { more } = switchesOf(model);
  const all = !compact || more.value;
  return (
    <div class="lab-game">
      <StageView model={model} caption={caption} />
      <div class="lab-controls">
        {model.painter && <Palette model={model} painter={model.painter} />}
        <TouchButtons model={model} />
        <Transport model={model} />
        <Toolbar model={model} all={all} figure={figure}>
          {compact && <MoreButton of="game controls" open={more} />}
        </Toolbar>
        {all && <MoreControls model={model}>{children}</MoreControls>}
        <TextPanel model={model} />
        <Inspector model={model} all={all} figure={figure} />
      </div>
    </div>
  );
}
