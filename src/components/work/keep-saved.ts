import type { Source } from '../lab/source.ts';
import { askToPersist } from './persistence.ts';
import { currentWork } from './session.ts';
import { noteChange } from './unfiled.ts';

/** Loads a lab's saved code, then saves every edit and follows other tabs. Gives the way to stop. */
export function keepSaved(source: Source, item: string): () => void {
  const notebook = currentWork().notebook(item);
  source.notebook = notebook;
  let edited = false;

  source.onEdit = (apart) => {
    edited = true;
    notebook.save(source.toSave(), apart);
    noteChange(item);
    askToPersist();
  };
  notebook.history().then((versions) => {
    const latest = versions.at(-1);
    if (latest && !edited) source.load(latest.files);
    source.ready.value = true;
  });
  return notebook.follow((files) => source.load(files));
}
