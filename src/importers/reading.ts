/** What one reading keeps track of: the files it wants, what it leaves out, and its size. */
import { MissingFiles, Refusal, within } from './errors.ts';
import { folded, nameOf } from './names.ts';
import type { File } from './parse.ts';
import { readPicture, refuseIfHuge, withClear } from './png.ts';
import type { Picture, Size } from './types.ts';

/** Looks for the file that the one at `from` refers to. */
export type Find = (reference: string, from: string) => File | undefined;

/** Eight layers of the largest map. A packed layer is tiny, so a small file could hold thousands. */
const CELLS_IN_ALL = 32_000_000;
/** Making a colour clear means unpacking the image, so it is done for this many pixels in all. */
const CLEARED_PIXELS = 4096 * 4096;

export class Reading {
  /** File names, by their folded form. */
  readonly missing = { images: new Map<string, string>(), others: new Map<string, string>() };
  readonly notes = new Set<string>();
  readonly find: Find;
  readonly #pictures = new Map<string, Picture>();
  #cells = 0;
  #cleared = 0;

  constructor(find: Find) {
    this.find = find;
  }

  /** Finds a file that is needed, or records that it is missing. */
  need(reference: string, from: string, kind: 'images' | 'others'): File | undefined {
    const file = this.find(reference, from);
    const name = nameOf(reference) || reference;
    if (!file) this.missing[kind].set(folded(name), name);
    return file;
  }

  /** Every file that is known to be missing so far. */
  missingFiles(): MissingFiles {
    return new MissingFiles([...this.missing.others.values(), ...this.missing.images.values()]);
  }

  /**
   * An image that is needed, with the colour that is to be clear in it, if there is one. One that
   * is missing is not asked for if the size that is `stated` for it would be refused.
   */
  picture(reference: string, from: string, stated: Size, clear?: string): Picture | undefined {
    const file = this.need(reference, from, 'images');
    if (!file) return within(nameOf(reference), () => refuseIfHuge(stated));
    const key = `${clear} ${file.path}`;
    const picture =
      this.#pictures.get(key) ?? within(nameOf(file.path), () => this.#open(file, clear));
    this.#pictures.set(key, picture);
    return picture;
  }

  /** The `data:` URL of each of these images, by key. */
  urlsOf(users: { image: string }[]): Record<string, string> {
    const keys = new Set(users.map(({ image }) => image));
    const pictures = [...this.#pictures.values()].filter(({ key }) => keys.has(key));
    return Object.fromEntries(pictures.map(({ key, url }) => [key, url]));
  }

  /** Call it before making room for cells. */
  countCells(cells: number): void {
    this.#cells += cells;
    if (this.#cells <= CELLS_IN_ALL) return;
    throw new Refusal(
      `The layers are over the limit of ${CELLS_IN_ALL / 1e6} million cells in all.`,
    );
  }

  #open(file: File, clear?: string): Picture {
    const picture = readPicture(file);
    if (!clear) return picture;
    this.#cleared += picture.width * picture.height;
    const cleared = this.#cleared <= CLEARED_PIXELS && withClear(file, clear);
    if (cleared) return readPicture(cleared);
    this.notes.add(`The transparent colour of ${nameOf(file.path)} is drawn as it is.`);
    return picture;
  }
}
