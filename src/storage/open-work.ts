/** Finds whose a work file is, and joins profiles when their student asks. */
import { fingerprint } from '../documents/fingerprint.ts';
import type { WorkFile } from '../documents/work-file.ts';
import { snapshotOf } from './backup.ts';
import { isOlderCopy, type Restored, restore } from './restore.ts';
import {
  hasWork,
  label,
  mayBeOne,
  newProfile,
  otherProfiles,
  type Profile,
  profileOf,
  sameLabel,
} from './students.ts';
import { Work } from './work.ts';

export interface OpenedWork {
  /** The profile that now holds the file's work. */
  work: Work;
  restored: Restored[];
}

/** Restores a file to the profile that made it, which is new if that profile is not here. */
export async function openWork(here: Work, file: WorkFile): Promise<OpenedWork> {
  const who = { name: file.student.name, number: file.student.id };
  // A file with no id gets one from its content, so that opening it twice makes one profile.
  const ids = file.profiles?.length ? file.profiles : [`file-${fingerprint(JSON.stringify(file))}`];
  const all = [await profileOf(here), ...(await otherProfiles(here))];
  const known = await here.store.list('profile');
  const related = all.filter(({ work }) =>
    known.some(({ owner, id }) => owner === work.student && ids.includes(id)),
  );
  const namesakes = all.filter((profile) => who.name !== '' && sameLabel(profile, who));

  const renamed = related.find((profile) => profile.name && who.name && mayBeOne(profile, who));
  // A friend can open a file and put their name on it, so an id is not enough by itself.
  const owner =
    related.find((profile) => sameLabel(profile, who)) ??
    (renamed && (await isOlderCopy(renamed.work, file)) ? renamed : undefined) ??
    (!file.profiles?.length && namesakes.length === 1 ? namesakes[0] : undefined);
  const work = owner?.work ?? (await newProfile(here, who));
  if (owner) await label(work, { name: owner.name, number: owner.number || who.number });
  for (const id of ids) await work.note({ kind: 'profile', id });

  const isSimilar = (profile: Profile): boolean =>
    related.includes(profile) ||
    (mayBeOne(profile, who) && (profile === all[0] || (profile.name !== '' && who.name !== '')));
  for (const profile of owner?.work === here ? [] : all.filter(hasWork).filter(isSimilar)) {
    const item = profile.work.student;
    // With the lowest counter, this never replaces an answer.
    if (item !== work.student) await work.note({ kind: 'similar', item, answered: false, at: 0 });
  }
  return { work, restored: await restore(work, file) };
}

/** Another profile that could be this student's, if they have yet to say. */
export async function profileToAskAbout(work: Work): Promise<Profile | undefined> {
  for (const { item, answered } of await work.store.list('similar', work.student)) {
    const profile = !answered && (await profileOf(new Work(work.store, item)));
    if (profile && hasWork(profile)) return profile;
  }
  return undefined;
}

export function stopAskingAbout(work: Work, other: Work): Promise<void> {
  return work.note({ kind: 'similar', item: other.student, answered: true });
}

/** Moves all of another profile's work into this one. */
export async function joinProfiles(work: Work, other: Work): Promise<Restored[]> {
  const { file, unreadable } = await snapshotOf(other);
  const mine = await work.identity();
  const restored = await restore(work, { ...file, workingOn: undefined });
  for (const id of file.profiles ?? []) await work.note({ kind: 'profile', id });
  await label(work, {
    name: mine.name || file.student.name,
    number: mine.number || file.student.id,
  });
  // Whatever could not be copied, or stored, has to stay where it is.
  if (unreadable.length === 0 && work.store.stored) await other.erase();
  await stopAskingAbout(work, other);
  return restored;
}
