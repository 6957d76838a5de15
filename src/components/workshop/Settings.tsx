import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { timeOf } from '../../documents/entry.ts';
import type { Design } from '../../documents/project.ts';
import { showTime } from '../../documents/words.ts';
import { ACTIONS, type Action } from '../../engine/api/input.ts';
import type { Message } from '../../state/message.ts';
import { addProject } from '../../state/workshop/new-project.ts';
import type { Workbench } from '../../state/workshop/workbench.ts';
import type { DesignVersion } from '../../storage/project-store.ts';
import { Notice } from '../ui/Notice.tsx';

const STAGES = ['256 × 144', '320 × 180', '320 × 224', '480 × 270', '640 × 360', '960 × 540'];

/** The size of the screen, the buttons that the game uses, and its earlier versions. */
export function Settings({ bench }: { bench: Workbench }): JSX.Element {
  const { stage, actions } = bench.design.value;
  const size = `${stage.width} × ${stage.height}`;

  const refusal = useSignal<Message | undefined>(undefined);

  function resize(to: Design['stage']): void {
    try {
      bench.change({ stage: to });
      refusal.value = undefined;
    } catch (error) {
      refusal.value = { bad: true, text: (error as Error).message };
    }
  }

  function toggle(action: Action): void {
    bench.change({
      actions: ACTIONS.filter((each) => actions.includes(each) !== (each === action)),
    });
  }

  return (
    <>
      <label class="field">
        How much of the level shows, in pixels
        <select
          value={size}
          onChange={({ currentTarget }) => {
            const [width, height] = currentTarget.value.split('×').map(Number);
            resize({ width, height });
          }}
        >
          {[...new Set([...STAGES, size])].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </label>
      <Notice message={refusal.value} />
      <fieldset>
        <legend>Actions that get a key hint and a touch button</legend>
        <div class="row ticks">
          {ACTIONS.map((action) => (
            <label key={action}>
              <input
                type="checkbox"
                checked={actions.includes(action)}
                onChange={() => toggle(action)}
              />{' '}
              {action}
            </label>
          ))}
        </div>
      </fieldset>
      <EarlierVersions bench={bench} />
    </>
  );
}

function EarlierVersions({ bench }: { bench: Workbench }): JSX.Element {
  const versions = useSignal<{ version: DesignVersion; design: Design }[] | undefined>(undefined);
  const message = useSignal<Message | undefined>(undefined);

  async function list(): Promise<void> {
    const whole = (await bench.projectStore.history()).flatMap((version) => {
      const design = bench.projectStore.wholeDesignIn(version);
      return design ? { version, design } : [];
    });
    versions.value = whole.reverse().slice(1);
  }

  function goBack(design: Design): void {
    bench.change({ ...design, exercise: bench.design.value.exercise }, true);
    message.value = { text: 'That version is back. The one that it replaced is now in this list.' };
    list();
  }

  /** The only way to an exercise as it was then, since going back leaves the exercise alone. */
  async function copy(design: Design): Promise<void> {
    const { name, files } = bench.project;
    await addProject({ name, files, ...design });
    message.value = { text: 'That version is now a project of its own, under **← Projects**.' };
  }

  return (
    <>
      <h2>Earlier versions of the level and art</h2>
      <div class="row">
        <p class="spacer">
          One is kept for every five minutes of work, and before each import. The code has its own
          History.
        </p>
        <button type="button" onClick={list}>
          List them
        </button>
      </div>
      <Notice message={message.value} />
      {versions.value?.length === 0 && <p>There are none yet.</p>}
      {versions.value?.map(({ version, design }, index) => (
        <div key={version.id} class="row">
          <span class="spacer">
            {index + 1} back: {showTime(timeOf(version))}
          </span>
          <button type="button" onClick={() => goBack(design)}>
            Go back to this
          </button>
          <button type="button" onClick={({ detail }) => detail < 2 && copy(design)}>
            Copy to a new project
          </button>
        </div>
      ))}
    </>
  );
}
