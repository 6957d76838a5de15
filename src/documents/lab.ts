import type { Action } from '../engine/api/input.ts';
import type { Snapshot } from '../engine/frame.ts';
import type { InputSpan, Scene } from './scenario.ts';
import type { Skin } from './skin.ts';

export const OVERLAYS = ['grid', 'mask', 'velocity', 'probes', 'strip'] as const;
export type Overlay = (typeof OVERLAYS)[number];

export const VIEWS = ['top-down', 'side'] as const;
export type View = (typeof VIEWS)[number];

export const INSTRUMENTS = ['diagram', 'graph'] as const;

/** A scene, and how a page presents it. docs/writing-a-lesson.md describes each field. */
export interface Lab extends Scene {
  id: string;
  title: string;
  view: View;
  /** A project's own art. */
  skin?: Skin;
  /** With none, the lab opens in live play. */
  demo: InputSpan[];
  /** Where the demo begins, if not at the scene's own start. */
  start?: Snapshot;
  /** False to leave a player who falls out of the level where they are. */
  respawn?: boolean;
  /** File names in tab order. The first is open. */
  tabs: string[];
  /** The line of that file which the pane scrolls to. */
  firstLine?: number;
  /** The constants whose sliders always show, beside those of the open file. */
  sliders: string[];
  actions: Action[];
  /** What the pointer does: takes over by hovering, or presses an action by clicking. */
  pointer?: 'hover' | Action;
  overlays: Overlay[];
  /** What shows beside the values. A figure has none unless it names one. */
  instrument?: (typeof INSTRUMENTS)[number];
  /** Whether the stage has handles that rewrite the jump's constants. */
  designer?: boolean;
  /** The player's fields that always show. The first is graphed. */
  inspect: string[];
}
