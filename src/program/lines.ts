/** Lines of a lab's original code that a lesson points at. They count from 1. */
export interface Lines {
  file: string;
  first: number;
  last: number;
}

/** Where the same lines are after the reader's edits, found by the text of the first and last. */
export function followLines({ file, first, last }: Lines, original: string, edited: string): Lines {
  const [before, now] = [original.split('\n'), edited.split('\n')];
  const nearest = (line: number, expected: number, from: number): number => {
    const same = now.flatMap((text, at) =>
      at + 1 >= from && text === before[line - 1] ? at + 1 : [],
    );
    same.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
    return same[0] ?? Math.min(expected, now.length);
  };
  const start = nearest(first, first, 1);
  return { file, first: start, last: nearest(last, start + last - first, start) };
}
