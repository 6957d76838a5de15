import type { Cue } from '../../state/lesson/cue.ts';

const written = (element: HTMLElement): Cue => JSON.parse(String(element.dataset.cue));

/**
 * An element's cue, and its lab. A tick shows what the text says only with the sliders as they were
 * at that point in the text, so it also takes back whatever the text sets further on.
 */
export function cueAt(element: HTMLElement): [lab: string, cue: Cue] {
  const lab = String(element.closest<HTMLElement>('.passage')?.dataset.about);
  const cue = written(element);
  if (cue.tick === undefined) return [lab, cue];

  const all = [...document.querySelectorAll<HTMLElement>(`[data-about="${lab}"] [data-cue]`)];
  const setBy = (elements: HTMLElement[]): Record<string, number> =>
    Object.assign({}, ...elements.map((each) => written(each).set));
  const place = all.indexOf(element) + 1;
  const [earlier, later] = [setBy(all.slice(0, place)), setBy(all.slice(place))];
  const restored = Object.keys(later).map((name) => [name, earlier[name] ?? null]);
  return [lab, { ...cue, set: { ...Object.fromEntries(restored), ...cue.set } }];
}
