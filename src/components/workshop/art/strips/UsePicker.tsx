import type { JSX } from 'preact';
import type { Project } from '../../../../documents/project.ts';
import type { StripDraft } from '../../../../state/workshop/strip-draft.ts';
import { type Cover, heroNames, objectNames } from '../../../../workshop/art/uses.ts';
import {
  bind,
  type Option,
  Select,
  SelectField,
  setter,
  TextField,
} from '../../../ui/controls.tsx';

/** No animation can have these names. */
const [UNUSED, TYPED] = [' unused', ' typed'];

const COVERS: Record<Cover, string> = {
  gaps: 'Fill any gaps with your art',
  all: 'Replace them all with this art',
  none: 'Leave them as they are',
};

function nameFrom(text: string): string {
  const words = text.toLowerCase().match(/[a-z][a-z\d]*/g);
  return words?.join('-').slice(0, 40) ?? 'thing';
}

interface Props {
  draft: StripDraft;
  project: Project;
}

/** Which of the game's animations each of an image's is. */
export function UsePicker({ draft, project }: Props): JSX.Element {
  const parts = draft.parts.value;
  const several = parts.length > 1;
  const hero = heroNames(project.view);
  const hasCustomHero = hero.some((name) => name in project.skin.strips);
  const { all: _, ...firstCovers } = COVERS;
  const setPicked = setter(draft.picked);
  const uses: Option<string>[] = [
    ...(several ? [[UNUSED, 'Not used'] as const] : []),
    ...hero.map((name) => [name, `Hero: ${name}`] as const),
    ...objectNames(project).map((name) => [name, name] as const),
    [TYPED, 'A new name…'],
  ];

  function pick(index: number, value: string): void {
    const typed = value === TYPED;
    const use = typed ? nameFrom(parts[index].name) : value === UNUSED ? undefined : value;
    draft.set(index, { use, typed });
    setPicked(index);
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
                  onChange={() => setPicked(index)}
                />{' '}
                {name}
              </label>
            ) : (
              <b>Use as</b>
            )}
            <Select
              aria-label={several ? `Use ${name} as` : 'Use as'}
              options={uses}
              value={typed ? TYPED : (use ?? UNUSED)}
              onChange={(value) => pick(index, value)}
            />
            {typed && (
              <TextField
                label={`Its name in code, as in animation: '${use}'`}
                required
                maxLength={40}
                pattern="[A-Za-z][\w\-]*"
                title="Start with a letter, and use letters, digits, - or _."
                value={use}
                onChange={(use) => draft.set(index, { use, typed })}
              />
            )}
          </div>
        ))}
      </div>
      {draft.hasHero && (
        <SelectField
          label="The hero’s other animations"
          options={hasCustomHero ? COVERS : firstCovers}
          {...bind(draft.cover)}
        />
      )}
    </fieldset>
  );
}
