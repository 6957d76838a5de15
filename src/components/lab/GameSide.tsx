import type { ComponentChildren, JSX } from 'preact';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { Palette } from '../stage/painting/Palette.tsx';
import { StageView } from '../stage/StageView.tsx';
import { TouchButtons } from '../stage/TouchButtons.tsx';
import { Inspector } from './inspector/Inspector.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Transport } from './Transport.tsx';

interface Props {
  model: LabModel;
  figure?: boolean;
  /** What is playing, if it is not the lab's demo. */
  caption?: string;
  /** Goes at the end of the toolbar. */
  children?: ComponentChildren;
}

/** The stage, and the ways to play it and look into it. */
export function GameSide({ model, figure = false, caption, children }: Props): JSX.Element {
  return (
    <div class="lab-game">
      <StageView model={model} caption={caption} />
      {model.painter && <Palette model={model} painter={model.painter} />}
      <TouchButtons model={model} />
      <Transport model={model} />
      <Toolbar model={model} figure={figure}>
        {children}
      </Toolbar>
      <Inspector model={model} figure={figure} />
    </div>
  );
}
