/** The labs of the lesson that is open, and which of them the reader sees. */
import { effect, signal } from '@preact/signals';
import type { LabModel } from '../lab/lab-model.ts';
import { applyCue, type Change, type Cue } from './cue.ts';

/** By id. Each is added as its island starts. */
export const pageLabs = signal<Record<string, LabModel>>({});
/** The lab beside the text. Until the page's script has run, that is the first. */
export const shownLab = signal<string | undefined>(undefined);
/** The lab that the text is now about, while the reader is still busy in the one on show. */
export const waitingLab = signal<string | undefined>(undefined);
/** The lab that fills the window. */
export const enlargedLab = signal<string | undefined>(undefined);
/** What the text has done to the labs, oldest first. */
export const changes = signal<(Change & { lab: string; cue: string })[]>([]);

/** Whether the page has room for a lab beside the text. lesson.css has the same query. */
export function isBesideText(): boolean {
  return matchMedia('screen and (scripting: enabled) and (width >= 62rem) and (height >= 28rem)')
    .matches;
}

/** Applies a cue and brings its lab into view. */
export function showCue(lab: string, cue: Cue): void {
  if (!isBesideText()) enlargedLab.value = lab;
  playCue(lab, cue);
}

/** The same, but where the lab would cover the text, the text stays. */
export function playCue(lab: string, cue: Cue): void {
  [shownLab.value, waitingLab.value] = [lab, undefined];
  whenReady(lab, (model) => {
    const key = JSON.stringify(cue);
    // Pressing one phrase twice is one thing to undo.
    if (lastChange(lab)?.cue === key) undoChange(lab);
    const change = applyCue(model, cue);
    if (change.description) changes.value = [...changes.peek(), { ...change, lab, cue: key }];
  });
}

/** What Undo would take back. */
export function lastChange(lab: string): (Change & { cue: string }) | undefined {
  return changes.value.findLast((change) => change.lab === lab && change.holds?.());
}

export function undoChange(lab: string): void {
  const last = lastChange(lab);
  last?.undo();
  changes.value = changes.peek().filter((change) => change !== last);
}

/** Saved work has to load first, or it would overwrite what the text changed. */
export function whenReady(lab: string, use: (model: LabModel) => void): void {
  let stop: (() => void) | undefined;
  stop = effect(() => {
    const model = pageLabs.value[lab];
    if (!model?.source.ready.value) return;
    queueMicrotask(() => {
      if (!stop) return;
      stop();
      stop = undefined;
      use(model);
    });
  });
}
