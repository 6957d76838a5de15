/** Browsers with their own storage and their own idea of the time, in one process. */

import { IDBFactory } from 'fake-indexeddb';
import { indexedDbBackend } from '../../src/storage/backend.ts';
import { profileToAskAbout } from '../../src/storage/open-work.ts';
import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { entrySchema, WORK_DATABASE } from '../../src/documents/entries.ts';
import { readWorkFile } from '../../src/documents/work-file.ts';
import { backUp } from '../../src/storage/backup.ts';
import { EntryStore } from '../../src/storage/entry-store.ts';
import { openWork } from '../../src/storage/open-work.ts';
import { currentStudent, keepFindable, setCurrentStudent } from '../../src/storage/students.ts';
import { Work } from '../../src/storage/work.ts';

export const DAY = 86_400_000;
let realTime = Date.UTC(2027, 0, 11);

export function timePasses(milliseconds) {
  realTime += milliseconds;
}

function memoryStorage() {
  const items = {};
  return Object.defineProperties(items, {
    getItem: { value: (name) => items[name] ?? null },
    setItem: { value: (name, text) => (items[name] = text), writable: true },
    removeItem: { value: (name) => delete items[name] },
  });
}

export class Computer {
  /** `error` is how far its clock is ahead. */
  constructor(error = 0) {
    this.error = error;
    this.wipe();
  }

  wipe() {
    this.indexedDB = new IDBFactory();
    this.localStorage = memoryStorage();
    this.channels = [];
  }

  /** Makes it the computer that the code runs on. Let the last one finish first. */
  use() {
    const { indexedDB, localStorage, channels } = this;
    vi.spyOn(Date, 'now').mockImplementation(() => realTime + this.error);
    vi.stubGlobal('indexedDB', indexedDB);
    vi.stubGlobal('localStorage', localStorage);
    vi.stubGlobal(
      'BroadcastChannel',
      class {
        constructor(name) {
          this.name = name;
          channels.push(this);
        }
        postMessage(data) {
          for (const other of channels)
            if (other !== this && other.name === this.name) other.onmessage?.({ data });
        }
      },
    );
    return this;
  }

  /** Opens a tab, and gives the work of whoever is using the computer. */
  tab() {
    this.use();
    return new Work(
      new EntryStore(indexedDbBackend(WORK_DATABASE), entrySchema, () => {}),
      currentStudent(),
    );
  }

  async switchTo(work) {
    await keepFindable(new Work(work.store, currentStudent()));
    setCurrentStudent(work.student);
    return work;
  }

  async open({ text }) {
    const opened = await openWork(this.tab(), await readWorkFile(new Blob([text])));
    await this.switchTo(opened.work);
    return { ...opened, similar: await profileToAskAbout(opened.work) };
  }

  backUp() {
    return backUp(this.tab());
  }

  async type(item, text) {
    timePasses(120_000);
    const codeHistory = this.tab().codeHistory(item);
    await codeHistory.versions();
    await codeHistory.save({ 'bounce.ts': text });
  }

  /** An item's code, oldest first. */
  async history(item) {
    return (await this.tab().codeHistory(item).versions()).map(({ files }) => files['bounce.ts']);
  }
}
