/** Finds glossary entries by the words that a writer or a reader uses for them. */
import { distance } from 'fastest-levenshtein';
import { GLOSSARY, type GlossaryEntry } from './glossary.ts';

const SUGGESTIONS = 3;

/** Capitals, spaces and hyphens do not tell two names apart. */
const keyOf = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/** "Frame" for "Frame (of a display)". */
const wordOf = ({ term }: GlossaryEntry): string => term.replace(/ \(.*\)$/, '');

/** Every name that a reader might search for. */
export function searchNamesOf(entry: GlossaryEntry): string[] {
  return [wordOf(entry), ...(entry.also ?? []), ...(entry.keywords ?? [])];
}

const namesOf = (entry: GlossaryEntry): string[] => [entry.term, ...searchNamesOf(entry)];

/** The entry with this name, which may be a plural. */
export function findTerm(name: string): GlossaryEntry {
  const key = keyOf(name);
  const singulars = [key.replace(/s$/, ''), key.replace(/es$/, ''), key.replace(/ies$/, 'y')];
  for (const form of [key, ...singulars]) {
    const found = GLOSSARY.filter((entry) => namesOf(entry).map(keyOf).includes(form));
    if (found.length === 1) return found[0];
    if (found.length > 1) {
      const choices = found.map(({ term }) => `of="${term}"`).join(' or ');
      throw new Error(`The term "${name}" has more than one meaning. Add ${choices}.`);
    }
  }
  const nearest = [...new Set(GLOSSARY.flatMap(namesOf))]
    .sort((a, b) => distance(keyOf(a), key) - distance(keyOf(b), key))
    .slice(0, SUGGESTIONS);
  throw new Error(
    `The glossary has no term "${name}". The nearest names are: ${nearest.join(', ')}. ` +
      'Name one with of="…", or add the term to src/content/glossary.ts.',
  );
}

/** The entry's id on the glossary page. */
export function anchorOf({ term }: GlossaryEntry): string {
  return (term.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
}

/** A sentence that gives the entry's other names, if it has any. */
export function otherNames({ also }: GlossaryEntry): string | undefined {
  return also && `Also called: ${also.join(', ')}.`;
}
