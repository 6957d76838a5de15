import type { JSX } from 'preact';
import type { Program } from '../../../engine/take.ts';
import { starterOf, withEmptyFunctions } from '../../../program/starters.ts';
import { ProgramDiff } from '../../editor/Diff.tsx';
import { Button, Checkbox, Select } from '../../ui/controls.tsx';
import type { StepProps } from './TaskStep.tsx';

/** Which files students change, and what those hold at first. */
export function StarterStep({ files, draft, change }: StepProps & { files: Program }): JSX.Element {
  const { editable, starters } = draft;
  const starter = starterOf(files, draft);
  const names = Object.keys(files);
  const without = (file: string): string[] => editable.filter((each) => each !== file);
  const write = (file: string, text: string, lost?: string): void =>
    change({ starters: { ...starters, [file]: text } }, lost);

  function move(old: string, file: string): void {
    const { [old]: text, ...others } = starters;
    change({
      editable: [...without(old), file],
      starters: { ...others, [file]: text ?? files[file] },
    });
  }

  return (
    <>
      <fieldset>
        <legend>Files that students change. They can read all the others.</legend>
        <div class="row ticks">
          {names.map((file) => (
            <Checkbox
              key={file}
              value={editable.includes(file)}
              onChange={(on) => change({ editable: on ? [...editable, file] : without(file) })}
            >
              {file}
            </Checkbox>
          ))}
        </div>
      </fieldset>
      {editable.map((file) =>
        names.includes(file) ? (
          <section key={file} class="stack" aria-label={file}>
            <div class="row">
              <p class="spacer">
                <b>Starter of {file}.</b> Take out or break a part.
              </p>
              <Button
                label="Empty its functions"
                onClick={() => write(file, withEmptyFunctions(starter[file]), 'code')}
              />
              <Button label="Start again" onClick={() => write(file, files[file], 'starter')} />
            </div>
            <div class="field">
              <textarea
                class="starter"
                aria-label={`Starter of ${file}`}
                rows={14}
                wrap="off"
                spellcheck={false}
                autocapitalize="off"
                autocorrect="off"
                value={starter[file]}
                onInput={({ currentTarget }) => write(file, currentTarget.value)}
              />
            </div>
            <details>
              <summary>What students have to change</summary>
              <div class="diff">
                <ProgramDiff
                  before={{ [file]: starter[file] }}
                  after={{ [file]: files[file] }}
                  same="Nothing yet."
                />
              </div>
            </details>
          </section>
        ) : (
          <div key={file} class="notice is-bad row">
            <p class="spacer">{file} has been renamed or deleted.</p>
            <Select<string>
              aria-label={`New name of ${file}`}
              options={['It is now…', ...names.filter((name) => !editable.includes(name))]}
              onChange={(name) => move(file, name)}
            />
            <Button
              label="Leave it out"
              onClick={() => change({ editable: without(file) }, 'file')}
            />
          </div>
        ),
      )}
    </>
  );
}
