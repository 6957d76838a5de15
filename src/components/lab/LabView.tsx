import type { ComponentChildren, JSX } from 'preact';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { CodePane } from '../editor/CodePane.tsx';
import { Logs } from '../editor/Logs.tsx';
import { ResetButton } from '../editor/ResetButton.tsx';
import { OpenInWorkshop } from '../host/OpenInWorkshop.tsx';
import { SaveTrouble } from '../host/SaveTrouble.tsx';
import { GameSide } from './GameSide.tsx';
import { LabRoot } from './LabRoot.tsx';
import { Problem } from './Problem.tsx';
import { Sliders } from './Sliders.tsx';

interface Props {
  /** It can be swapped for another with the same source. The editor then stays as it is. */
  model: LabModel;
  figure?: boolean;
  /** What is playing, if it is not the lab's demo. */
  caption?: string;
  /** Opens on the changes to the code, and not the code. */
  diffFirst?: boolean;
  /** Goes under the code. */
  children?: ComponentChildren;
}

/** The game on one side, and on the other the ways to change it. */
export function LabView({
  model,
  figure = false,
  caption,
  diffFirst,
  children,
}: Props): JSX.Element {
  // A SCORM package has no other page to lead to.
  const toWorkshop = !import.meta.env.PACKAGED && <OpenInWorkshop model={model} />;
  // A link names one of the site's labs, which a teacher's own exercise is not.
  const shares = !import.meta.env.PACKAGED && !model.lab.skin;
  return (
    <LabRoot model={model} layout={figure ? 'is-figure' : 'has-code'}>
      <GameSide key={model} model={model} figure={figure} caption={caption}>
        {figure && toWorkshop}
      </GameSide>
      <div class="lab-desk">
        {!figure && (
          <CodePane model={model} diffFirst={diffFirst} shares={shares}>
            <ResetButton source={model.source} />
            {toWorkshop}
          </CodePane>
        )}
        <Problem model={model} />
        {!figure && <Logs key={model} model={model} />}
        <Sliders model={model} figure={figure} />
        {children}
        {!figure && <SaveTrouble />}
      </div>
    </LabRoot>
  );
}
