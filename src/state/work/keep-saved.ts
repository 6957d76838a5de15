import type { Source } from '../lab/source.ts';
import { askToPersist } from './persistence.ts';
import { currentWork } from './session.ts';
import { noteChange } from './unsaved.ts';

/** Loads a lab's saved code, then saves every edit and follows other tabs. Gives the way to stop. */
export function keepSaved(source: Source, item: string): () => void {
  const codeHistory = currentWork().codeHistory(item);
  source.codeHistory = codeHistory;
  let edited = false;

  source.onEdit = (jump) => {
    edited = true;
    codeHistory.save(source.toSave(), jump);
    noteChange(item);
    askToPersist();
  };
  codeHistory.versions().then((versions) => {
    const latest = versions.at(-1);
    if (latest && !edited) source.load(latest.files);
    source.ready.value = true;
  });
  return codeHistory.follow(({ files }) => source.load(files));
}
