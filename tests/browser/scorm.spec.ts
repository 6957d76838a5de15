import { readFileSync } from 'node:fs';
import { bounce } from '../support/classroom.ts';
import { filesIn, platformFor } from './platform.ts';
import { downloadFrom, expect, reveal, test } from './support.ts';
import { createAssignment } from './teacher.ts';

test('a SCORM package runs from a nested path, reports its score and resumes', async ({
  page,
  browser,
}) => {
  test.setTimeout(180_000);
  await createAssignment(page);
  const zip = await downloadFrom(page.getByRole('button', { name: 'Download as SCORM' }));
  await expect(page.getByText('keep Maximum grade at 100')).toBeVisible();
  const files = await filesIn(zip);
  const manifest = await page.evaluate(
    (xml) => {
      const tree = new DOMParser().parseFromString(xml, 'text/xml');
      const all = (tag) => [...tree.querySelectorAll(tag)];
      return {
        texts: all('schemaversion, item > title').map((each) => each.textContent),
        start: all('resource').map((each) => [
          each.getAttribute('adlcp:scormtype'),
          each.getAttribute('href'),
        ]),
        files: all('file').map((each) => each.getAttribute('href')),
      };
    },
    String(files.get('imsmanifest.xml')),
  );
  expect(manifest).toEqual({
    texts: ['1.2', 'Walls & <ice>'],
    start: [['sco', 'index.html']],
    files: [...files.keys()].slice(1),
  });
  expect([...files.keys()].filter((path) => path.includes('solution'))).toEqual([]);
  expect(String(files.get('licences.txt'))).toMatch(/^monaco-editor .*\(MIT\)$/m);

  const missing = [];
  const server = await platformFor(files, missing);
  /** Each visit is from a computer with nothing saved. */
  async function visit(record) {
    const tab = await browser.newPage();
    await tab.addInitScript(
      (cmi) => {
        window.record = { cmi };
      },
      { ...record, core: { student_id: 's1', student_name: 'Li, Zoë', ...record.core } },
    );
    await tab.goto(`http://127.0.0.1:${server.address().port}/player.html`);
    const activity = tab.frameLocator('iframe').frameLocator('iframe');
    const button = (name) => activity.getByRole('button', { name, exact: true });
    const cmi = () => tab.evaluate('JSON.parse(JSON.stringify(API.cmi))');
    return { tab, activity, button, cmi };
  }

  try {
    const first = await visit({});
    await reveal(first.activity.locator('[data-lab]'));
    await expect(first.activity.locator('[data-lab]')).toHaveAttribute('data-status', 'running');
    await expect(first.activity.getByText('Zoë Li has no score yet')).toBeVisible();
    expect((await first.cmi()).core.score.raw).toBe('');
    await expect(first.activity.getByRole('link', { name: /^Lesson/ }).first()).toHaveAttribute(
      'href',
      /\/\?assignment=\w+$/,
    );
    await first.button('Edit code').click();
    await expect(first.activity.locator('.monaco-editor.focused')).toBeVisible();
    await first.button('More code tools').click();
    await first.button('Plain text').click();
    const code = first.activity.getByLabel('Code of bounce.ts', { exact: true });
    await code.fill(bounce('wrong/else-if')['bounce.ts']);
    await first.button('Check my code').click();
    await expect(first.activity.getByText('Zoë Li’s best score so far is 40%')).toBeVisible();
    await code.press('Control+End');
    await code.pressSequentially('// last words');
    await first.tab.locator('iframe').evaluate((frame) => frame.remove());
    const left = await first.cmi();
    expect(left.core).toMatchObject({
      score: { raw: '40' },
      lesson_status: 'incomplete',
      exit: 'suspend',
    });
    expect(await first.tab.evaluate('API.isTerminated()')).toBe(true);
    await first.tab.close();

    for (const suspend_data of [
      left.suspend_data,
      readFileSync('tests/samples/suspend-data-1.txt', 'utf8').trim(),
    ]) {
      const next = await visit({ suspend_data, core: { entry: 'resume' } });
      await expect(next.activity.getByText('best score so far is 40%')).toBeVisible();
      await next.button('More code tools').click();
      await next.button('Plain text').click();
      const box = next.activity.getByLabel('Code of bounce.ts', { exact: true });
      await expect(box).toHaveValue(/else if/);
      if (suspend_data === left.suspend_data) await expect(box).toHaveValue(/last words$/);
      await box.fill(bounce('solution')['bounce.ts']);
      await next.button('Check my code').click();
      await expect.poll(async () => (await next.cmi()).core.score.raw).toBe('60');
      await next.tab.close();
    }
    expect(missing).toEqual([]);
  } finally {
    server.close();
  }
});
