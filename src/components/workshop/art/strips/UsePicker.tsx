import type { JSX } from 'preact';
import type { Project } from '../../../../documents/project.ts';
import type { StripDraft } from '../../../../state/workshop/strip-draft.ts';
import { type Cover, heroNames, objectNames } from '../../../../workshop/art/uses.ts';

/** No animation can have these names. */
const [UNUSED, TYPED] = [' unused', ' typed'];

const COVERS: Record<Cover, string> = {
  gaps: 'Fill any gaps with your art',
  all: 'Replace them all with this art',
  none: 'Leave them as they are',
};

function nameFrom(text: string): string {
  return (
    text
      .toLowerCase()
      .match(/[a-z][a-z\d]*/g)
      ?.join('-')
      .slice(0, 40) ?? 'thing'
  );
}

/** Which of the game's animations each of an image's is. */
export function UsePicker({
  draft,
  project,
}: {
  draft: StripDraft;
  project: Project;
}): JSX.Element {
  const parts = draft.parts.value;
  const several = parts.length > 1;
  const hero = heroNames(project.view);
  const hasCustomHero = hero.some((name) => name in project.skin.strips);

  function pick(index: number, value: string): void {
    const typed = value === TYPED;
    const use = typed ? nameFrom(parts[index].name) : value === UNUSED ? undefined : value;
    draft.set(index, { use, typed });
    draft.picked.value = index;
  }

  return (
    <fieldset>
      {several && <legend>What to use each of the {parts.length} as</legend>}
      <div class="art-choices">
        {parts.map(({ name, use, typed }, index) => (
          <div key={index}>
            {several ? (
              <label>
                <input
                  type="radio"
                  name="previewed"
                  checked={draft.picked.value === index}
                  onChange={() => {
                    draft.picked.value = index;
                  }}
                />{' '}
                {name}
              </label>
            ) : (
              <b>Use as</b>
            )}
            <select
              aria-label={several ? `Use ${name} as` : 'Use as'}
              value={typed ? TYPED : (use ?? UNUSED)}
              onChange={({ currentTarget }) => pick(index, currentTarget.value)}
            >
              {several && <option value={UNUSED}>Not used</option>}
              {[...hero, ...objectNames(project)].map((each) => (
                <option key={each} value={each}>
                  {hero.includes(each) ? `Hero: ${each}` : each}
                </option>
              ))}
              <option value={TYPED}>A new name…</option>
            </select>
            {typed && (
              <label class="field">
                Its name in code, as in animation: '{use}'
                <input
                  type="text"
                  required
                  maxLength={40}
                  pattern="[A-Za-z][\w\-]*"
                  title="Start with a letter, and use letters, digits, - or _."
                  value={use}
                  onInput={({ currentTarget }) =>
                    draft.set(index, { use: currentTarget.value, typed })
                  }
                />
              </label>
            )}
          </div>
        ))}
      </div>
      {draft.hasHero && (
        <label class="field">
          The hero’s other animations
          <select
            value={draft.cover.value}
            onChange={({ currentTarget }) => {
              draft.cover.value = currentTarget.value as Cover;
            }}
          >
            {Object.entries(COVERS)
              .filter(([cover]) => hasCustomHero || cover !== 'all')
              .map(([cover, text]) => (
                <option key={cover} value={cover}>
                  {text}
                </option>
              ))}
          </select>
        </label>
      )}
    </fieldset>
  );
}
