import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ENTRY } from '../../engine/take.ts';
import type { ProjectSource } from '../../state/workshop/project-source.ts';
import { Button, Form, TextField } from '../ui/controls.tsx';
import { Notice, useAttempt } from '../ui/Notice.tsx';

const TASKS = { New: 'Add the file', Rename: 'Rename it', Delete: 'Delete it' };
type Task = keyof typeof TASKS;

/** Adds, renames and deletes a project's source files. */
export function FileActions({ source }: { source: ProjectSource }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [task, setTask] = useState<Task>();
  const [message, attempt] = useAttempt();
  const file = source.file.value;
  const importers = task === 'Delete' ? source.importersOf(file) : [];

  function begin(name: Task): void {
    setTask(name);
    message.value = undefined;
    // After the form is drawn, so that its first field gets the focus.
    requestAnimationFrame(() => dialog.current?.showModal());
  }

  function finish(name: string): void {
    if (task === 'New') source.addFile(name);
    if (task === 'Rename') source.renameFile(file, name);
    if (task === 'Delete') source.deleteFile(file);
    dialog.current?.close();
  }

  return (
    <>
      <Button label="New file" onClick={() => begin('New')} />
      {(['Rename', 'Delete'] as const).map((name) => (
        <Button
          key={name}
          label={name}
          title={
            file === ENTRY ? `The game starts from ${ENTRY}, so it has to stay` : `${name} ${file}`
          }
          disabled={file === ENTRY}
          onClick={() => begin(name)}
        />
      ))}
      <dialog
        ref={dialog}
        class="ask"
        aria-label={`${task} file`}
        onClose={() => setTask(undefined)}
      >
        {task && (
          <Form class="stack" onSubmit={({ name }) => attempt(() => finish(name))}>
            {task === 'Delete' ? (
              <p>
                Delete <code>{file}</code>? History can bring it back.
                {importers.length > 0 &&
                  ` You will need to take its import out of ${importers.join(' and ')}.`}
              </p>
            ) : (
              <TextField
                label="File name"
                name="name"
                required
                autocomplete="off"
                autocapitalize="off"
                defaultValue={task === 'Rename' ? file : ''}
              />
            )}
            <Notice message={message.value} />
            <div class="row">
              <Button label={TASKS[task]} type="submit" primary />
              <Button label="Cancel" onClick={() => dialog.current?.close()} />
            </div>
          </Form>
        )}
      </dialog>
    </>
  );
}
