/** A file that cannot be used. The message gives the reason, in words for its owner. */
export class Refusal extends Error {}

/** Files that must be added before the reading is tried again. */
export class MissingFiles extends Error {
  /** File names without folders. A tile set that is missing may name more once it is there. */
  readonly names: string[];

  constructor(names: string[]) {
    super(`${names.length > 1 ? 'These files are' : 'This file is'} missing: ${names.join(', ')}.`);
    this.names = names;
  }
}

/** Runs `read`, and puts a place such as a file's name in front of any refusal. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
  }
}

/** What some settings give, or why they are refused. */
export function outcomeOf<Value>(work: () => Value): { value?: Value; fault?: string } {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message };
    throw error;
  }
}
