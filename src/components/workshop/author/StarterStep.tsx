import type { JSX } from 'preact';
import type { Program } from '../../../engine/take.ts';
import { starterOf, withEmptyFunctions } from '../../../program/starters.ts';
import { ProgramDiff } from '../../editor/Diff.tsx';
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
            <label key={file}>
              <input
                type="checkbox"
                checked={editable.includes(file)}
                onChange={({ currentTarget }) =>
                  change({ editable: currentTarget.checked ? [...editable, file] : without(file) })
                }
              />{' '}
              {file}
            </label>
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
              <button
                type="button"
                onClick={() => write(file, withEmptyFunctions(starter[file]), 'code')}
              >
                Empty its functions
              </button>
              <button type="button" onClick={() => write(file, files[file], 'starter')}>
                Start again
              </button>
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
            <select
              aria-label={`New name of ${file}`}
              onChange={({ currentTarget }) => move(file, currentTarget.value)}
            >
              <option>It is now…</option>
              {names
                .filter((name) => !editable.includes(name))
                .map((name) => (
                  <option key={name}>{name}</option>
                ))}
            </select>
            <button type="button" onClick={() => change({ editable: without(file) }, 'file')}>
              Leave it out
            </button>
          </div>
        ),
      )}
    </>
  );
}
