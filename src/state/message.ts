/** The outcome of something that the reader did. `code` and **bold** work in its text. */
export interface Message {
  text: string;
  bad?: boolean;
}

/** For a file or link that was refused. */
export function refusal(what: string, error: unknown): Message {
  return {
    bad: true,
    text: `${what} could not be opened. ${(error as Error).message} Nothing was changed.`,
  };
}
