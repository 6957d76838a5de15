import { readFile } from '../../storage/documents.ts';
import { type Restored, restore } from '../../storage/restore.ts';
import { workOf } from '../../storage/students.ts';
import { type WorkFile, workFileSchema } from '../../storage/work-file.ts';
import { type Message, refusal } from '../ui/Notice.tsx';
import { count } from '../ui/words.ts';
import { askToPersist } from './persistence.ts';
import { currentWork, switchTo } from './session.ts';

/** Restores a work file to the student whom it names, and says what came of it. */
export async function openWorkFile(chosen: File): Promise<{ message: Message; file?: WorkFile }> {
  let file: WorkFile;
  try {
    file = await readFile(chosen, 'framestep-work', workFileSchema);
  } catch (error) {
    return { message: refusal(chosen.name, error) };
  }
  const here = currentWork();
  const { name, id: number } = file.student;
  const work = name ? await workOf(here.shelf, { name, number }, here) : here;
  const restored = await restore(work, file);
  askToPersist();

  const switched = work.student !== here.student;
  if (switched) await switchTo(work);
  const owner = switched ? [`The file is ${name}’s, so you are now working as ${name}.`] : [];
  return { file, message: { text: [...owner, ...describe(restored)].join(' ') } };
}

function describe({ added, updated, kept }: Restored): string[] {
  const names = (items: string[]): string =>
    items.map((item) => `\`${item.split('/').at(-1)}\``).join(', ');
  const sentences = [
    added.length > 0 && `Restored ${count(added.length, 'piece')} of work.`,
    updated.length > 0 &&
      `The file had newer code for ${names(updated)}. What was here is under **History**.`,
    kept.length > 0 &&
      `Kept the newer code on this computer for ${names(kept)}. The file’s is under **History**.`,
  ].filter((sentence) => sentence !== false);
  return sentences.length > 0 ? sentences : ['All of the code in that file was already here.'];
}
