import { useSignal } from '@preact/signals';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { ENTRY } from '../../engine/take.ts';
import type { Message } from '../../state/message.ts';
import type { ProjectSource } from '../../state/workshop/project-source.ts';
import { Notice } from '../ui/Notice.tsx';

const TASKS = { New: 'Add the file', Rename: 'Rename it', Delete: 'Delete it' };
type Task = keyof typeof TASKS;

/** Adds, renames and deletes a project's source files. */
export function FileActions({ source }: { source: ProjectSource }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const task = useSignal<Task | undefined>(undefined);
  const message = useSignal<Message | undefined>(undefined);
  const file = source.file.value;
  const importers = task.value === 'Delete' ? source.importersOf(file) : [];

  function begin(name: Task): void {
    [task.value, message.value] = [name, undefined];
    // After the form is drawn, so that its first field gets the focus.
    requestAnimationFrame(() => dialog.current?.showModal());
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('name'));
    try {
      if (task.value === 'New') source.addFile(name);
      if (task.value === 'Rename') source.renameFile(file, name);
      if (task.value === 'Delete') source.deleteFile(file);
      dialog.current?.close();
    } catch (error) {
      message.value = { bad: true, text: (error as Error).message };
    }
  }

  return (
    <>
      <button type="button" onClick={() => begin('New')}>
        New file
      </button>
      {(['Rename', 'Delete'] as const).map((name) => (
        <button
          key={name}
          type="button"
          title={
            file === ENTRY ? `The game starts from ${ENTRY}, so it has to stay` : `${name} ${file}`
          }
          disabled={file === ENTRY}
          onClick={() => begin(name)}
        >
          {name}
        </button>
      ))}
      <dialog
        ref={dialog}
        class="ask"
        aria-label={`${task.value} file`}
        onClose={() => {
          task.value = undefined;
        }}
      >
        {task.value && (
          <form class="stack" onSubmit={submit}>
            {task.value === 'Delete' ? (
              <p>
                Delete <code>{file}</code>? History can bring it back.
                {importers.length > 0 &&
                  ` You will need to take its import out of ${importers.join(' and ')}.`}
              </p>
            ) : (
              <label class="field">
                File name
                <input
                  type="text"
                  name="name"
                  required
                  autocomplete="off"
                  autocapitalize="off"
                  defaultValue={task.value === 'Rename' ? file : ''}
                />
              </label>
            )}
            <Notice message={message.value} />
            <div class="row">
              <button type="submit" class="primary">
                {TASKS[task.value]}
              </button>
              <button type="button" onClick={() => dialog.current?.close()}>
                Cancel
              </button>
            </div>
          </form>
        )}
      </dialog>
    </>
  );
}
