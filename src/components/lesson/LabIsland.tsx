import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Lab } from '../../documents/lab.ts';
import { pageLabs } from '../../state/lesson/labs.ts';
import { siteHost } from '../host/site-host.tsx';
import { LabView } from '../lab/LabView.tsx';
import { useSavedLab } from '../lab/use-saved-lab.ts';
import { FixStatus } from './FixStatus.tsx';
import { LabFrame } from './LabFrame.tsx';

interface Props {
  lab: Lab;
  figure: boolean;
  /** Where it is among a lesson's labs. An embedded lab is in no lesson. */
  place?: 'first' | 'later';
}

/** The part of `<Lab>` that runs in the browser. */
export function LabIsland({ lab, figure, place }: Props): JSX.Element {
  const model = useSavedLab(lab);
  useEffect(() => {
    pageLabs.value = { ...pageLabs.peek(), [lab.id]: model };
  }, [model]);

  const view = (
    <LabView host={siteHost} model={model} figure={figure}>
      <FixStatus model={model} />
    </LabView>
  );
  if (!place) return view;
  return (
    <LabFrame lab={lab} isFirst={place === 'first'}>
      {view}
    </LabFrame>
  );
}
