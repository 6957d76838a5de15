import type { ComponentType } from 'preact';
import type { LabModel } from '../../state/lab/lab-model.ts';
import type { PaneView } from '../editor/CodePane.tsx';

/** What the place where a lab is shown adds to it: the site, or a SCORM package. */
export interface Host {
  /** What can take the code's place, after Changes. */
  views(model: LabModel): PaneView[];
  /** A button that follows Reset, or in a figure ends the toolbar. */
  Action?: ComponentType<{ model: LabModel }>;
  /** Goes under the code. */
  Footer: ComponentType;
}
