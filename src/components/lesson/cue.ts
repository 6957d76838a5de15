import { getLab } from '../../content/catalogue.ts';
import { type Lab, OVERLAYS, type Overlay } from '../../documents/lab.ts';
import type { Lines } from '../../program/lines.ts';
import type { Cue } from '../../state/lesson/cue.ts';
import { type Anchors, excerpt } from './excerpt.ts';

/** A cue as a lesson writes it. Without `file`, the anchors are in the lab's first tab. */
export interface CueProps extends Anchors, Omit<Cue, 'lines'> {
  set?: Record<string, number>;
  file?: string;
  /** The lab of the passage that holds the tag. The build fills this in. */
  passage?: string;
}

/** Checks a cue against the lab of the passage that holds it. A mistake fails the build. */
export function cueOf(props: CueProps): { lab: string; cue: Cue } {
  const { passage, tick, overlay, set, file, name, from, to } = props;
  if (!passage) throw new Error('A tag that drives a lab must be inside a <Passage>.');
  const lab = getLab(passage);
  try {
    if (tick !== undefined) checkTick(lab, tick);
    if (overlay) checkOverlay(overlay);
    for (const [constant, value] of Object.entries(set ?? {})) checkValue(lab, constant, value);
    const lines = (file ?? name ?? from) ? linesIn(lab, file, { name, from, to }) : undefined;
    return { lab: lab.id, cue: { tick, overlay, set, lines } };
  } catch (error) {
    throw new Error(`A cue for lab '${lab.id}': ${(error as Error).message}`);
  }
}

export function linesIn(lab: Lab, file = lab.tabs[0], anchors: Anchors = {}): Lines {
  const source = lab.program[file];
  if (source === undefined) throw new Error(`There is no file ${file}.`);
  const { text, firstLine } = excerpt(source, anchors);
  return { file, first: firstLine, last: firstLine + text.split('\n').length - 1 };
}

function checkTick({ demo = [] }: Lab, tick: number): void {
  const length = demo.reduce((sum, { ticks }) => sum + ticks, 0);
  if (!(tick >= 0 && tick <= length)) throw new Error(`The demo ends on tick ${length}.`);
}

function checkOverlay(overlay: Overlay): void {
  if (!OVERLAYS.includes(overlay)) throw new Error(`There is no overlay '${overlay}'.`);
}

function checkValue({ outline }: Lab, name: string, value: number): void {
  const slider = outline?.tunables.find((each) => each.name === name);
  if (!slider) throw new Error(`There is no slider ${name}.`);
  if (!(value >= slider.min && value <= slider.max)) {
    throw new Error(`${name} goes from ${slider.min} to ${slider.max}.`);
  }
}
