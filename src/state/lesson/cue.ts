import type { Overlay } from '../../documents/lab.ts';
import { count } from '../../documents/words.ts';
import type { Lines } from '../../program/lines.ts';
import type { LabModel } from '../lab/lab-model.ts';

/** What a lesson's text asks its lab to show. */
export interface Cue {
  lines?: Lines;
  /** The tick of the demo to pause on. */
  tick?: number;
  overlay?: Overlay;
  /** Values for sliders. */
  set?: Record<string, number>;
}

/** Something that the text did to a lab. */
export interface Change {
  description: string;
  undo(): void;
}

export function applyCue(model: LabModel, { lines, tick, overlay, set }: Cue): Change {
  const changes: Change[] = [];
  if (set) changes.push(setSliders(model, set));
  if (tick !== undefined) {
    changes.push({ description: `Went to tick ${tick}.`, undo: model.playback.visitDemo(tick) });
  } else if (set && model.playback.paused) {
    // A new value shows nothing while the game stands still.
    model.playback.play();
    changes.push({ description: 'Playing.', undo: () => model.playback.pause() });
  }
  if (overlay) changes.push(switchOn(model, overlay));
  if (lines) changes.push(highlight(model, lines));
  return {
    description: changes.map(({ description }) => description).join(' '),
    undo() {
      for (const change of changes.toReversed()) change.undo();
    },
  };
}

function setSliders({ source }: LabModel, values: Record<string, number>): Change {
  const before = source.outline.peek().tunables.filter(({ name }) => name in values);
  source.tune(before.map((tunable) => [tunable, String(values[tunable.name])]));
  const names = before.map(({ name }) => name);
  const all = Object.keys(values);
  const sentenceFor = (name: string): string =>
    names.includes(name)
      ? `\`${name}\` is now ${values[name]}.`
      : `Your code has no slider \`${name}\`.`;
  return {
    description:
      all.length > 2 ? `Moved ${count(names.length, 'slider')}.` : all.map(sentenceFor).join(' '),
    undo: () => source.tune(before.map((tunable) => [tunable, tunable.expression])),
  };
}

function switchOn({ overlays }: LabModel, overlay: Overlay): Change {
  const wasOn = overlays.peek().includes(overlay);
  if (!wasOn) overlays.value = [...overlays.peek(), overlay];
  return {
    description: `Showing the ${overlay}.`,
    undo() {
      if (!wasOn) overlays.value = overlays.peek().filter((each) => each !== overlay);
    },
  };
}

function highlight({ source }: LabModel, lines: Lines): Change {
  const [file, before] = [source.file.peek(), source.pointedAt.peek()];
  source.pointAt(lines);
  return {
    description: `Highlighted lines in \`${lines.file}\`.`,
    undo() {
      source.pointAt(before);
      if (source.files.peek().includes(file)) source.file.value = file;
    },
  };
}
