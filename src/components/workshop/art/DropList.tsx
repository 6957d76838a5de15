import type { JSX } from 'preact';
import { count } from '../../../documents/words.ts';
import { nameOf } from '../../../importers/names.ts';
import type { Importer } from '../../../state/workshop/importer.ts';

/** Accounts for every file of a drop, and opens any map, sheet or image among them. */
export function DropList({ importer }: { importer: Importer }): JSX.Element | null {
  if (!importer.drop.value) return null;
  const { entries, companions, unused } = importer.drop.value;
  const names = entries.map(({ path }) => nameOf(path));
  const reason = 'It is read with any map or sheet that names it.';
  const read = companions.map((path) => ({ path, reason }));
  const summary = [
    companions.length > 0 && `${count(companions.length, 'companion file')}`,
    unused.length > 0 && `${count(unused.length, 'file')} not used`,
  ].filter(Boolean);

  return (
    <>
      {entries.length > 1 && (
        <fieldset class="art-entries row" aria-label="Files to open">
          {entries.map(({ path }, at) => (
            <button
              key={path}
              type="button"
              title={path}
              aria-pressed={importer.task.value?.path === path}
              onClick={() => importer.open(path)}
            >
              {names.indexOf(names[at]) === names.lastIndexOf(names[at]) ? names[at] : path}
              {importer.used.value.includes(path) && <span class="tag is-good">used</span>}
            </button>
          ))}
        </fieldset>
      )}
      {entries.length === 0 && (
        <p class="notice is-bad" role="alert">
          There is no map, sheet or PNG to open in that. Nothing was changed.
        </p>
      )}
      {summary.length > 0 && (
        <details class="art-rest" open={entries.length === 0}>
          <summary>{summary.join(', ')}</summary>
          <ul>
            {[...unused, ...read].map(({ path, reason }, at) => (
              <li key={at}>
                <b>{path}</b>: {reason}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
