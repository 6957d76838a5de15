/** Who is using a shared computer. A profile is a random id, and a name is only a label on it. */

import { type Entry, TEACHER_DATABASE } from '../documents/entries.ts';
import { newId } from '../documents/entry.ts';
import type { EntryStore } from './entry-store.ts';
import { localSettings } from './local-settings.ts';
import { predictionsOf } from './predictions.ts';
import { type Identity, Work } from './work.ts';

const SETTING = 'framestep.student';
/** Where the work of the first person to use a browser is stored. */
export const GUEST = 'guest';

/** A profile, with enough about it for its student to know it. */
export interface Profile extends Identity {
  work: Work;
  /** Their ids, and for projects their names. */
  exercises: string[];
  labs: string[];
  projects: string[];
  predictions: number;
}

export function currentStudent(): string {
  const id = localSettings.get(SETTING);
  return typeof id === 'string' ? id : GUEST;
}

export function setCurrentStudent(id: string): void {
  localSettings.set(SETTING, id);
}

export async function profileOf(work: Work): Promise<Profile> {
  const { store, student } = work;
  const coded = (await store.list('version', student)).map(({ item }) => item);
  const items = [...coded, ...(await work.progress()).keys()];
  const idsOf = (kind: RegExp): string[] => [
    ...new Set(items.filter((item) => kind.test(item)).map((item) => item.replace(/.*\//, ''))),
  ];
  return {
    ...(await work.identity()),
    work,
    exercises: idsOf(/^(exercise|assignment)\//),
    labs: idsOf(/^lab\//),
    projects: (await store.list('project', student)).map(({ name }) => name),
    predictions: (await predictionsOf(work)).length,
  };
}

/** Every profile here but this one. */
export async function otherProfiles({ store, student }: Work): Promise<Profile[]> {
  const others = (await store.list('student')).filter(({ owner }) => owner !== student);
  return Promise.all(others.map(({ owner }) => profileOf(new Work(store, owner))));
}

export function hasWork({ exercises, labs, projects, predictions }: Profile): boolean {
  return exercises.length + labs.length + projects.length + predictions > 0;
}

/** Someone has set or marked an assignment in this browser. */
export function teacherIsHere(): boolean {
  return localSettings.names().some((name) => name.startsWith(TEACHER_DATABASE));
}

/** Someone would want to come back to it. A teacher would, even before making anything. */
export function isInUse(profile: Profile): boolean {
  return hasWork(profile) || profile.name !== '' || teacherIsHere();
}

/** Lists a profile that has no name, so that it can be switched back to. */
export async function keepFindable(work: Work): Promise<void> {
  const profile = await profileOf(work);
  if (profile.name || !hasWork(profile)) return;
  await work.note({ kind: 'student', name: '', number: profile.number });
}

function spelling(text: string): string {
  return text.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
}

/** The names are spelled the same, and the numbers do not differ. */
export function sameLabel(a: Identity, b: Identity): boolean {
  const numbers = !a.number || !b.number || spelling(a.number) === spelling(b.number);
  return numbers && spelling(a.name) === spelling(b.name);
}

const LOOSELY = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** Close enough to ask about: one has no name, or they share their number or all of one's words. */
export function mayBeOne(a: Identity, b: Identity): boolean {
  const [few, many] = [a, b]
    .map(({ name }) => name.match(/[^\s,]+/g) ?? [])
    .sort((x, y) => x.length - y.length);
  return (
    (a.number !== '' && spelling(a.number) === spelling(b.number)) ||
    few.every((word) => many.some((other) => LOOSELY.compare(word, other) === 0))
  );
}

/** The profiles here that could belong to someone who has just typed their name. They must be asked. */
export async function profilesLike(here: Work, who: Identity): Promise<Profile[]> {
  const all = [await profileOf(here), ...(await otherProfiles(here))];
  // Work with no name that someone has already left behind is not offered to each newcomer.
  const offered = all.filter((profile) => profile.name || (profile === all[0] && hasWork(profile)));
  return offered.filter((profile) => mayBeOne(profile, who));
}

/** Gives a profile the name that its student typed. It keeps its number if they typed none. */
export async function label(work: Work, { name, number }: Identity): Promise<Work> {
  await work.note({ kind: 'student', name, number: number || (await work.identity()).number });
  return work;
}

/** A profile with no work in it. One that has only just been given this name will do. */
export async function newProfile(here: Work, who: Identity): Promise<Work> {
  const profile = await profileOf(here);
  const free = !isInUse(profile) || (!hasWork(profile) && sameLabel(profile, who));
  if (free) return label(here, who);
  if (!profile.name) await here.note({ kind: 'student', name: '', number: profile.number });
  return label(new Work(here.store, newId()), who);
}

/** The profile of a learning platform's student, whose number the platform vouches for. */
export async function workOf(store: EntryStore<Entry>, who: Identity): Promise<Work> {
  const known = (await store.list('student')).find(
    ({ name, number }) => number === who.number && (number !== '' || name === who.name),
  );
  return label(new Work(store, known?.owner ?? newId()), who);
}
