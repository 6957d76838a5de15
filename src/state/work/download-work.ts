import { backUp } from '../../storage/backup.ts';
import { download } from '../site/download.ts';
import { currentWork } from './session.ts';
import { noteSavedToFile } from './unsaved.ts';

/** Hands over the backup. Its buttons are on every page, so what goes wrong is said in a dialog. */
export async function downloadWork(): Promise<void> {
  try {
    const { name, text, unreadable } = await backUp(currentWork());
    download(name, text);
    noteSavedToFile('');
    if (unreadable.length === 0) return;
    alert(
      `The file has all of your work except these projects, which are damaged: ${unreadable.join(', ')}.`,
    );
  } catch (error) {
    alert(`The file could not be made. ${(error as Error).message}`);
  }
}
