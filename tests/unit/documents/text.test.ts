import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readWorkFile } from '../../../src/documents/work-file.ts';

const TEXT = readFileSync('tests/samples/hand-in-1.json', 'utf8');

test.each(['utf8', 'utf16le'])(
  'a hand-in saved as %s with a byte order mark is read',
  async (as) => {
    const saved = new Blob([Buffer.from(`\uFEFF${TEXT}`, as)]);
    expect(await readWorkFile(saved)).toEqual(await readWorkFile(new Blob([TEXT])));
  },
);
