import fnv1a from '@sindresorhus/fnv1a';

/** A short name for a text, which changes when the text does. It is no defence against forgery. */
export function fingerprint(text: string): string {
  return fnv1a(text, { size: 32 }).toString(36);
}
