import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Lab } from '../../documents/lab.ts';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { ResetButton } from '../editor/ResetButton.tsx';
import { LabRoot } from '../lab/LabRoot.tsx';
import { Problem } from '../lab/Problem.tsx';
import { Sliders } from '../lab/Sliders.tsx';
import { Transport } from '../lab/Transport.tsx';
import { TextPanel, TextViewButton } from '../lab/text/TextPanel.tsx';
import { useSavedLab } from '../lab/use-saved-lab.ts';
import { StageView } from '../stage/StageView.tsx';
import { TouchButtons } from '../stage/TouchButtons.tsx';
import { Continue } from '../work/Continue.tsx';
import './welcome.css';

/** The top of the cliff in the welcome lab's level. */
const CLIFF_TOP = 96;

interface Props {
  lab: Lab;
  firstLesson: string;
}

/** The home page's scene, with the one line that its lab opens at. */
export function WelcomeIsland({ lab, firstLesson }: Props): JSX.Element {
  const model = useSavedLab(lab);
  const climbed = useComputed(() =>
    model.playback.timeline
      .between(-Infinity, model.last.value.tick)
      .some(({ player }) => player.grounded && player.y <= CLIFF_TOP),
  ).value;

  return (
    <LabRoot model={model} layout="welcome">
      <div class="welcome-game">
        <StageView model={model} />
        <TouchButtons model={model} />
        <Transport model={model}>
          <TextViewButton model={model} />
        </Transport>
        <TextPanel model={model} />
      </div>
      <div class="welcome-tools">
        <h2>The fox cannot reach the top of the cliff.</h2>
        <OneLine model={model} />
        <Sliders model={model} figure />
        <Problem model={model} />
        {model.source.problem.value && <ResetButton source={model.source} />}
        <p role="status" class={climbed ? 'is-solved' : undefined}>
          {climbed
            ? 'You did it! You changed a game while it was running. Every lesson here works this way.'
            : 'Type a bigger number, or drag the slider. The game changes while it runs.'}
        </p>
        <Continue start={firstLesson} />
      </div>
    </LabRoot>
  );
}

function OneLine({ model: { lab, source } }: { model: LabModel }): JSX.Element {
  const [file] = lab.tabs;
  const index = (lab.firstLine ?? 1) - 1;
  const lines = source.program.value[file].split('\n');
  return (
    <label>
      This line of its code sets the speed of its jump:
      <input
        type="text"
        value={lines[index]}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={({ currentTarget }) =>
          source.write(file, lines.with(index, currentTarget.value).join('\n'))
        }
      />
    </label>
  );
}
