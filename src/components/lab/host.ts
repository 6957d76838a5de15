import type { ComponentType } from 'preact';
import type { LabModel } from '../../state/lab/lab-model.ts';
import type { PaneView } from '../editor/CodePane.tsx';

/** What the place where a lab is shown adds to it: the site, or a SCORM package. */
export interface Host {
  /** What can take the code's place, after Changes. */
  views(model: LabModel): PaneView[];
  /** A link to help with the language, which goes before Reset. */
  Help?: ComponentType;
  /** The last of the buttons behind More. */
  Action?: ComponentType<{ model: LabModel }>;
  /** Goes under the code. */
  Footer: ComponentType;
}
