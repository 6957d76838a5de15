import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { CodePane } from '../editor/CodePane.tsx';
import { Logs } from '../editor/Logs.tsx';
import { ResetButton } from '../editor/ResetButton.tsx';
import { GameSide } from './GameSide.tsx';
import type { Host } from './host.ts';
import { LabRoot } from './LabRoot.tsx';
import { Problem } from './Problem.tsx';
import { Sliders, tunablesOf } from './Sliders.tsx';

interface Props {
  /** It can be swapped for another with the same source. The editor then stays as it is. */
  model: LabModel;
  host: Host;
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
  host,
  figure = false,
  caption,
  diffFirst,
  children,
}: Props): JSX.Element {
  const action = host.Action && <host.Action model={model} />;
  const toolsClass = useComputed(() =>
    tunablesOf(model, figure).length > 0 ? 'lab-tools has-sliders' : 'lab-tools',
  );
  return (
    <LabRoot model={model} layout={figure ? 'is-figure' : 'has-code'}>
      <GameSide key={model} model={model} figure={figure} caption={caption} compact>
        {figure && action}
      </GameSide>
      <div class={toolsClass.value}>
        {!figure && (
          <CodePane
            model={model}
            diffFirst={diffFirst}
            views={host.views(model)}
            action={action}
            compact
          >
            {host.Help && <host.Help />}
            <ResetButton source={model.source} />
          </CodePane>
        )}
        <Problem model={model} />
        {!figure && <Logs key={model} model={model} />}
        <Sliders model={model} figure={figure} />
        {children}
        {!figure && <host.Footer />}
      </div>
    </LabRoot>
  );
}
