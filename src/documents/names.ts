/** Compares people's names as they really get typed. */
import { distance } from 'fastest-levenshtein';

/** More than any real name has. Comparing two takes time as the square of their length. */
const MAX_LETTERS = 200;

/** In these scripts a name is often typed without its marks. In others, a mark is a letter. */
const OPTIONAL_MARKS =
  /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}])\p{M}+|['’`]/gu;
/** Letters that have no separate mark to take off, as they are typed on an English keyboard. */
const PLAIN_LETTERS: Record<string, string> = { đ: 'd', ı: 'i', ł: 'l', ø: 'o', ß: 'ss', æ: 'ae' };
/** The least likeness of two names that one person might type. One shared surname is below it. */
const NEAR = 0.7;

/** The words of a name, with no case, accents or order: "García, José" is "Jose Garcia". */
export function wordsOf(name: string): string[] {
  const plain = name
    .trim()
    .slice(0, MAX_LETTERS)
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '');
  return (plain.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).sort();
}

/** Only the bare letters and digits. Different names can share them, so this never joins two. */
export function lettersOf(text: string): string {
  return text
    .slice(0, MAX_LETTERS)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[đıłøßæ]/g, (letter) => PLAIN_LETTERS[letter]);
}

export function foldName(name: string): string {
  return wordsOf(name).join(' ');
}

/** A name as it is spelled. Only its case, its spacing and the encoding of its marks are ignored. */
export function spellingOf(name: string): string {
  return name.slice(0, MAX_LETTERS).normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
}

/** Student numbers lose their leading zeros in a spreadsheet. */
export function foldId(id: string): string {
  const plain = id.trim().toLowerCase();
  return /^\d+$/.test(plain) ? plain.replace(/^0+(?=.)/, '') : plain;
}

/** From 0 to 1: the share of the shorter name's words that nearly appear in the other. */
export function likeness(a: string[], b: string[]): number {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const near = (x: string, y: string): number => {
    if (x === y) return 1;
    if (x.startsWith(y) || y.startsWith(x)) return 0.8;
    return Math.min(x.length, y.length) > 2 && distance(x, y) <= Math.max(x.length, y.length) / 3
      ? 0.7
      : 0;
  };
  const scores = short.map((word) => Math.max(...long.map((other) => near(word, other))));
  return scores.reduce((sum, score) => sum + score, 0) / Math.max(short.length, 1);
}

/** Whether one person might have typed both: shortened, in another order, or with a slip. */
export function areNear(a: string, b: string): boolean {
  const numberOf = (name: string): string => spellingOf(name).replace(/\D/g, '');
  if (numberOf(a) !== numberOf(b)) return false;
  return foldName(a) === foldName(b) || likeness(wordsOf(a), wordsOf(b)) >= NEAR;
}
