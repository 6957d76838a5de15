import { useEffect, useMemo } from 'preact/hooks';
import { itemOf } from '../../documents/entries.ts';
import type { Lab } from '../../documents/lab.ts';
import { createBrowserRunner } from '../../sandbox/threads/browser.ts';
import { LabModel } from '../../state/lab/lab-model.ts';
import { Source } from '../../state/lab/source.ts';
import { keepSaved } from '../../state/work/keep-saved.ts';

/** A lab with the reader's own version of its code. */
export function useSavedLab(lab: Lab): LabModel {
  const model = useMemo(() => new LabModel(lab, new Source(lab), createBrowserRunner()), [lab]);
  useEffect(() => keepSaved(model.source, itemOf.lab(lab.id)), [model]);
  return model;
}
