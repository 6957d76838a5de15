import type { JSX } from 'preact';
import type { Program } from '../../engine/take.ts';
import { ProgramDiff } from '../editor/Diff.tsx';
import { KEEP_AS_TYPED } from '../ui/Label.tsx';
import './narrow-diff.css';

/** Changes to a program, for a column of text: long lines wrap, and there are no line numbers. */
export function NarrowDiff({ before, after }: { before: Program; after: Program }): JSX.Element {
  return (
    <div class="diff narrow-diff not-content" translate={KEEP_AS_TYPED}>
      <ProgramDiff before={before} after={after} same="" />
    </div>
  );
}
