import { useSignal, useSignalEffect } from '@preact/signals';
import { levelFor } from '../../../documents/maps.ts';
import type { Story } from '../../../narration/happening.ts';
import type { LabModel } from '../../../state/lab/lab-model.ts';

interface Reading {
  story: Story;
  /** The tick that was showing. */
  tick: number;
  /** Catches up with a game that is running. */
  update(): void;
}

/**
 * A copy of the timeline that holds still while the game runs, because a screen reader loses its
 * place in text that changes. It follows a paused game, and a demo that an edit has changed.
 */
export function useReading(model: LabModel): Reading {
  function copy(): Story {
    const { lab, running, playback } = model;
    return {
      lab: { ...lab, level: levelFor(lab.level, running.peek()) },
      frames: playback.timeline.between(-Infinity, Infinity),
    };
  }

  const story = useSignal<Story | undefined>(undefined);
  const tick = useSignal(model.tick.peek());
  useSignalEffect(() => {
    if (model.playing.value && model.live.value) return;
    if (model.last.value !== story.peek()?.frames.at(-1)) story.value = copy();
  });
  useSignalEffect(() => {
    if (!model.playing.value) tick.value = model.tick.value;
  });

  story.value ??= copy();
  return {
    story: story.value,
    tick: tick.value,
    update() {
      story.value = copy();
      tick.value = model.tick.peek();
    },
  };
}
