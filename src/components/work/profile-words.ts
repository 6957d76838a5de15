import { count } from '../../documents/words.ts';
import type { Profile } from '../../storage/students.ts';

/** More names than this are only counted. */
const MAX_NAMED = 3;

export function nameOf({ name, number }: Pick<Profile, 'name' | 'number'>): string {
  return `${name || 'No name'}${number && ` (${number})`}`;
}

/** Such as "2 exercises (bounce, compass), 1 project (Caves)". */
export function contentsOf({ exercises, labs, projects, predictions }: Profile): string {
  const parts = Object.entries({ exercise: exercises, lab: labs, project: projects })
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => {
      const more = names.length > MAX_NAMED ? ', …' : '';
      return `${count(names.length, kind)} (${names.slice(0, MAX_NAMED).join(', ')}${more})`;
    });
  if (predictions > 0) parts.push(count(predictions, 'prediction'));
  return parts.join(', ') || 'no work yet';
}
