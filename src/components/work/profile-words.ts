import type { Profile } from '../../storage/students.ts';
import { count } from '../ui/words.ts';

/** More project names than this are only counted. */
const MAX_NAMED = 3;

export function nameOf({ name, number }: Pick<Profile, 'name' | 'number'>): string {
  return `${name || 'No name'}${number && ` (${number})`}`;
}

/** Such as "2 exercises, 1 project (Caves)". */
export function contentsOf({ exercises, labs, projects }: Profile): string {
  const names = [...projects.slice(0, MAX_NAMED), ...(projects.length > MAX_NAMED ? ['…'] : [])];
  const parts = [
    exercises > 0 && count(exercises, 'exercise'),
    labs > 0 && count(labs, 'lab'),
    projects.length > 0 && `${count(projects.length, 'project')} (${names.join(', ')})`,
  ];
  return parts.filter(Boolean).join(', ') || 'no work yet';
}
