import type { Overlay } from '../../documents/lab.ts';
import type { Lines } from '../../program/lines.ts';
import type { Outline, Tunable } from '../../program/outline.ts';
import type { LabModel } from '../lab/lab-model.ts';

/** What a lesson's text asks its lab to show. */
export interface Cue {
  lines?: Lines;
  /** The tick of the demo to pause on. */
  tick?: number;
  overlay?: Overlay;
  /** Values for sliders. With null, the slider goes back to the lab's own value. */
  set?: Record<string, number | null>;
}

/** Something that the text did to a lab. */
export interface Change {
  description: string;
  undo(): void;
  /** False once the reader has changed the same thing. Undo would then lose their change. */
  holds?(): boolean;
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
  // The highlight shows itself, so it is mentioned only when nothing else happened.
  if (lines)
    changes.push({ ...highlight(model, lines), ...(changes.length > 0 && { description: '' }) });
  return {
    description: changes
      .map(({ description }) => description)
      .join(' ')
      .trim(),
    holds: () => changes.every(({ holds }) => holds?.() ?? true),
    undo() {
      for (const change of changes.toReversed()) change.undo();
    },
  };
}

function setSliders({ source }: LabModel, values: NonNullable<Cue['set']>): Change {
  const sliderIn = ({ tunables }: Outline, name: string): Tunable | undefined =>
    tunables.find((each) => each.name === name);
  const missing = Object.keys(values).filter((name) => !sliderIn(source.outline.peek(), name));
  const moves = Object.entries(values).flatMap(([name, value]) => {
    const slider = sliderIn(source.outline.peek(), name);
    const text = String(value ?? sliderIn(source.originalOutline.peek(), name)?.expression);
    return slider && slider.expression !== text && slider.value !== value ? { slider, text } : [];
  });
  source.tune(moves.map(({ slider, text }) => [slider, text]));

  const sentences =
    moves.length > 2
      ? [`Moved ${moves.length} sliders.`]
      : moves.map(({ slider, text }) => `\`${slider.name}\` is now ${text}.`);
  const lacks = missing.map((name) => `Your code has no slider \`${name}\`.`);
  return {
    description: [...sentences, ...lacks].join(' '),
    holds: () =>
      moves.every(
        ({ slider, text }) => sliderIn(source.outline.value, slider.name)?.expression === text,
      ),
    undo: () => source.tune(moves.map(({ slider }) => [slider, slider.expression])),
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
