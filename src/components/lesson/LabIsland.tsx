import type { JSX } from 'preact';
import type { Lab } from '../../documents/lab.ts';
import { siteHost } from '../host/site-host.tsx';
import { LabView } from '../lab/LabView.tsx';
import { useSavedLab } from '../lab/use-saved-lab.ts';

/** The part of `<Lab>` that runs in the browser. */
export function LabIsland({ lab, figure }: { lab: Lab; figure: boolean }): JSX.Element {
  return <LabView host={siteHost} model={useSavedLab(lab)} figure={figure} />;
}
