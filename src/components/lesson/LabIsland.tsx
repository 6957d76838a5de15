import type { JSX } from 'preact';
import type { Lab } from '../../documents/lab.ts';
import { LabView } from '../lab/LabView.tsx';
import { useSavedLab } from '../lab/use-saved-lab.ts';

/** The part of `<Lab>` that runs in the browser. */
export function LabIsland({ lab, figure }: { lab: Lab; figure: boolean }): JSX.Element {
  return <LabView model={useSavedLab(lab)} figure={figure} />;
}
