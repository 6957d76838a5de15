/** Hand-ins as students make them, and zips as platforms make them. */
import { readdirSync, readFileSync } from 'node:fs';
import {
  BlobReader,
  BlobWriter,
  configure,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { applyReplacements } from '../../src/content/replacements.ts';

configure({ useWebWorkers: false });

const stored = readdirSync('src/content/exercises/bounce', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.includes('bounce.ts'))
  .map((path) => `exercises/bounce/${path.replaceAll('\\', '/')}`);
const bounceFiles = applyReplacements(
  Object.fromEntries(stored.map((path) => [path, readFileSync(`src/content/${path}`, 'utf8')])),
);

/** One of the answers in an exercise's folder, such as `solution` or `wrong/else-if`. */
export const bounce = (folder: string) => ({
  'bounce.ts': bounceFiles[`exercises/bounce/${folder}/bounce.ts`],
});

/** A work file with only the fields that every one must have. */
export function workFile(assignment: string, name: string, answers: object, more = {}) {
  const exercises = Object.entries(answers).map(([id, files]) => [id, { files }]);
  return JSON.stringify({
    format: 'framestep-work',
    version: 1,
    student: { name, id: '' },
    assignment,
    exercises: Object.fromEntries(exercises),
    ...more,
  });
}

export async function zipOf(files: Record<string, BlobPart>, options = {}) {
  const zip = new ZipWriter(new BlobWriter(), options);
  for (const [path, content] of Object.entries(files)) {
    await zip.add(path, new BlobReader(new Blob([content])));
  }
  return Buffer.from(await (await zip.close()).arrayBuffer());
}

export const canvasPath = (
  name: string,
  user: number,
  { late = false, upload = 9000 + user } = {},
) =>
  `${name.toLowerCase().replace(/[^a-z]/g, '')}${late ? '_LATE' : ''}_${user}_${upload}_work.framestep.json`;

export const moodlePath = (name: string, participant: number) =>
  `${name.replace(/[<>/]/g, '')}_${participant}_assignsubmission_file/work.framestep.json`;
