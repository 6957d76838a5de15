import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { excerpt } from '../../../src/components/lesson/excerpt.ts';
import { exerciseIds, getExercise } from '../../../src/content/catalogue.ts';
import { lessonIds } from '../../../src/content/course.ts';
import { SCHEDULES } from '../../../src/content/schedules.ts';

describe.each(lessonIds)('%s', (id) => {
  const page = readFileSync(`src/content/docs/lessons/${id}.mdx`, 'utf8');
  const all = (pattern) => [...page.matchAll(pattern)].map((match) => match[1]);

  test('has two to four labs, and its own once, with code', () => {
    const labs = all(/<Lab (.*?) ?\/>/g);
    expect(labs.length).toBeGreaterThanOrEqual(2);
    expect(labs.length).toBeLessThanOrEqual(4);
    expect(labs.filter((lab) => lab.includes(`"${id}"`))).toEqual([`id="${id}"`]);
  });

  test('sets each of its exercises, a gentle and a stretching one among them', () => {
    const own = exerciseIds.map(getExercise).filter(({ lesson }) => lesson === id);
    expect(all(/<Exercise id="(.*?)"/g)).toEqual(own.map((exercise) => exercise.id));
    expect(new Set(own.map(({ difficulty }) => difficulty))).toEqual(
      new Set(['gentle', 'stretch']),
    );
  });

  test('has a prediction, a drawing and a recap, and all its teaching in passages', () => {
    expect(page).toMatch(/<Predict id=/);
    expect(page).toMatch(/<Drawing name=/);
    const [, teaching] = page.match(/index\.ts';\n(.*)\n## Exercises/s);
    expect(teaching).toMatch(/\n## Recap\n/);
    expect(teaching.replace(/<Passage .*?<\/Passage>|import [^\n]*/gs, '').trim()).toBe('');
  });

  test('never points by place or by line number, which differ between screens and edits', () => {
    const places = /\b(?:first|second|third|last) lab\b|\blab (?:above|below)|\blines? \d+/gi;
    expect(page.match(places)).toBeNull();
  });

  test('builds only on earlier lessons', () => {
    const [list] = all(/^ {2}prerequisites: \[(.*)\]/gm);
    const earlier = lessonIds.slice(0, lessonIds.indexOf(id));
    expect(earlier).toEqual(expect.arrayContaining(list.match(/[\w-]+/g) ?? []));
  });
});

test('schedules name real lessons, and the term has them all in order', () => {
  const named = SCHEDULES.map(({ steps }) => steps.flatMap(({ lessons }) => lessons));
  expect(lessonIds).toEqual(expect.arrayContaining(named.flat()));
  expect(named.at(-1)).toEqual(lessonIds);
});

describe('a snippet', () => {
  const source = 'const a = 1;\n/** Doc. */\nconst states = {\n  go: {\n    stop() {},\n  },\n};\n';

  test('is cut by name or by text, with its line number', () => {
    expect(excerpt(source, { name: 'states' })).toMatchObject({ firstLine: 2 });
    expect(excerpt(source, { name: 'states.go' })).toEqual({
      text: 'go: {\n  stop() {},\n},',
      firstLine: 4,
    });
    expect(excerpt(source, { from: 'a = 1', to: 'Doc' }).text).toBe('const a = 1;\n/** Doc. */');
  });

  test.each([
    { name: 'gone' },
    { name: 'a.go' },
    { from: 'gone' },
    { from: 'const' },
    { from: 'stop', to: 'Doc' },
  ])('fails when %o is missing or ambiguous', (anchors) =>
    expect(() => excerpt(source, anchors)).toThrow(),
  );
});
