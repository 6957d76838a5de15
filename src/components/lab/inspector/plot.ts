import { computed, effect } from '@preact/signals';
import UPlot from 'uplot';
import { TICKS_PER_SECOND } from '../../../engine/api/maths.ts';
import { formatValue } from '../../../narration/format.ts';
import { numberIn } from '../../../narration/values.ts';
import type { LabModel } from '../../../state/lab/lab-model.ts';
import { onThemeChange, themeColour } from '../../ui/theme.ts';
import 'uplot/dist/uPlot.min.css';

/** In live play the graph shows this much of the past. */
const WINDOW_TICKS = 4 * TICKS_PER_SECOND;
/** It is redrawn once in this many ticks, which leaves more of each frame for the game. */
const SCROLL_TICKS = 4;

/** Keeps a graph of one value up to date. Returns the way to stop. */
export function plot(holder: HTMLElement, model: LabModel, name: string): () => void {
  const chart = new UPlot(optionsFor(holder, name), [[], [], []], holder);
  const playhead = chart.over.appendChild(document.createElement('div'));
  playhead.className = 'playhead';

  // A demo is drawn once and only its playhead moves. Live play scrolls.
  const last = computed(() => {
    const frame = model.last.value;
    const scrolling = model.live.value && model.playing.value;
    return scrolling ? model.playback.timeline.at(frame.tick - (frame.tick % SCROLL_TICKS)) : frame;
  });
  const start = computed(() => {
    const first = model.first.value.tick;
    if (!model.live.value) return first;
    const end = Math.min(last.value.tick, model.reading.value.tick + WINDOW_TICKS / 2);
    return Math.max(first, end - WINDOW_TICKS);
  });
  const span = computed(() =>
    model.live.value ? WINDOW_TICKS : Math.max(model.last.value.tick - start.value, 1),
  );

  const stops = [
    effect(() => {
      const [min, max] = [start.value, start.value + span.value];
      const frames = model.playback.timeline.between(min, Math.min(max, last.value.tick));
      const ghost = model.comparison.value?.before ?? [];
      const before = frames.map(({ tick }) => ghost[tick - ghost[0]?.tick]);
      chart.batch(() => {
        chart.setData([
          frames.map(({ tick }) => tick),
          before.map((frame) => (frame ? numberIn(frame, name) : null)),
          frames.map((frame) => numberIn(frame, name)),
        ]);
        chart.setScale('x', { min, max });
      });
    }),
    effect(() => {
      playhead.style.translate = `${(100 * (Math.min(model.reading.value.tick, last.value.tick) - start.value)) / span.value}%`;
    }),
    onThemeChange(() => chart.redraw(false)),
  ];
  const observer = new ResizeObserver(() => chart.setSize(sizeOf(holder)));
  observer.observe(holder);

  return () => {
    for (const stop of stops) stop();
    observer.disconnect();
    chart.destroy();
  };
}

function rangeOf(_: UPlot, min: number | null, max: number | null): UPlot.Range.MinMax {
  if (min === null || max === null || min === max) return [(min ?? 0) - 1, (min ?? 0) + 1];
  return UPlot.rangeNum(min, max, 0.1, true);
}

function sizeOf({ clientWidth, clientHeight }: HTMLElement): { width: number; height: number } {
  return { width: clientWidth, height: clientHeight };
}

function optionsFor(holder: HTMLElement, name: string): UPlot.Options {
  const colour = (property: string) => (): string => themeColour(property);
  const axis: UPlot.Axis = {
    stroke: colour('--muted'),
    font: `11px ${getComputedStyle(holder).fontFamily}`,
    grid: { stroke: colour('--line'), width: 1 },
    ticks: { show: false },
    gap: 3,
    values: (_, splits) => splits.map(formatValue),
  };
  const points = { show: false };
  return {
    ...sizeOf(holder),
    padding: [18, 14, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    // y grows downward on the stage, so a jump should look like a jump here too.
    scales: { x: { time: false }, y: { dir: name === 'y' ? -1 : 1, range: rangeOf } },
    axes: [
      { ...axis, size: 18 },
      { ...axis, size: 42, space: 18 },
    ],
    series: [
      {},
      { stroke: colour('--muted'), dash: [3, 3], points },
      { stroke: colour('--accent'), width: 2, points },
    ],
  };
}
