/** These use the first question in Acceleration, whatever its words are. */
import { workFile } from '../support/classroom.ts';
import { downloadFrom, expect, test, upload } from './support.ts';

const LESSON = '/lessons/acceleration/';
const button = (page, name) => page.getByRole('button', { name, exact: true });

function questionOn(page) {
  const root = page.locator('.prediction').first();
  return {
    root,
    wrong: root.locator('.predict-choice:not([data-right])').first(),
    right: root.locator('.predict-choice[data-right]'),
    explanation: root.locator('.explanation'),
  };
}

test('the first answer is explained, saved, handed in, and shown to the teacher', async ({
  page,
}) => {
  await page.goto('/teach/assign/');
  await page.getByRole('checkbox', { name: 'A sprint button' }).check();
  await page.getByLabel('Title').fill('Speed');
  await button(page, 'Create assignment').click();
  const link = await page.getByLabel('Link').inputValue();
  await page.goto(link);
  await page.getByLabel('Your full name').fill('Ada');
  await button(page, 'Start').click();
  await expect(button(page, 'Hand in')).toBeVisible();

  await page.goto(LESSON);
  const { root, wrong, right, explanation } = questionOn(page);
  await expect(explanation).toBeHidden();
  await wrong.locator('summary').press('Enter');
  await expect(root.getByRole('status')).toContainText('Not correct.');
  await expect(explanation).toBeVisible();
  await right.locator('summary').click();
  await expect(right.getByText('Correct.')).toBeVisible();

  await page.reload();
  await expect(wrong.getByText('Your answer')).toBeVisible();
  await expect(right.getByText('Your answer')).toBeHidden();
  await button(root, 'Show the explanation').click();
  await expect(explanation).toBeVisible();
  const chosen = (await wrong.getAttribute('data-choice')).replaceAll('`', '');

  await page.goto(link);
  await button(page, 'Hand in').click();
  const { text } = await downloadFrom(button(page, 'Hand in anyway'));
  const altered = JSON.parse(text);
  Object.assign(altered, { student: { name: 'Ben' }, profiles: ['ben'] });
  altered.predictions[0].choice = '<img src=x>';

  await page.goto('/teach/mark/');
  await upload(page, 'Choose files', 'ada.json', text);
  await expect(button(page, 'Ada')).toBeVisible();
  await upload(page, 'Choose files', 'ben.json', JSON.stringify(altered));
  await button(page, 'Teach tomorrow').click();
  const split = page.locator('.class-split').first();
  await expect(split).toContainText('2 of 2 answered');
  await expect(split).toContainText(`${chosen} 1`);
  await expect(split).not.toContainText('<img');
  await button(page, 'Predictions').click();
  await expect(page.getByRole('row', { name: 'Ada' })).toContainText(`✗ ${chosen}`);
  await expect(page.getByRole('row', { name: 'Ben' })).toContainText('<img src=x>');
});

test('a restored answer whose choice has been reworded shows in its own words', async ({
  page,
}) => {
  await page.goto(LESSON);
  const { root } = questionOn(page);
  const question = await root.getAttribute('data-question');
  const predictions = [{ lesson: 'acceleration', question, choice: '<i>Old', right: false }];
  await page.goto('/progress/');
  await expect(button(page, 'Switch student')).toBeVisible();
  await upload(
    page,
    'Open a work file',
    'work.json',
    workFile(undefined, 'Ada', {}, { predictions }),
  );
  await expect(page.locator('.notice').first()).toContainText('Restored 1 piece of work');
  await page.goto(LESSON);
  await expect(root.getByText('Your answer was <i>Old')).toBeVisible();
  await expect(root.locator('.is-chosen')).toHaveCount(0);
});

test('an answer plays its cue in the lab, and a button plays it again', async ({ page }) => {
  await page.goto(LESSON);
  const root = page.locator('.prediction:has([name="show"])').first();
  const undo = page.locator('.lab-bar').getByRole('button', { name: 'Undo' });
  await root.locator('summary').first().click();
  await undo.click();
  await expect(undo).toBeHidden();
  await button(root, 'Show it in the lab').click();
  await expect(undo).toBeInViewport();
});

test('a half-read lesson offers its heading, after another has been opened', async ({ page }) => {
  await page.goto(LESSON);
  const offer = page.getByRole('link', { name: 'Continue from:' });
  const heading = page.locator('main h2[id]').nth(2);
  const other = await page.context().newPage();
  await other.goto('/progress/');
  await heading.evaluate((element) => element.scrollIntoView());
  const place = `${LESSON}#${await heading.getAttribute('id')}`;
  await expect(other.getByRole('link', { name: 'Continue:' })).toHaveAttribute('href', place);

  await page.goto('/lessons/dash/');
  await expect(other.getByRole('link', { name: 'Continue:' })).toHaveAttribute('href', /dash/);
  await expect(offer).toBeHidden();
  await page.goto(LESSON);
  await expect(other.getByRole('link', { name: 'Continue:' })).toHaveAttribute('href', place);
  await offer.click();
  await expect(heading).toBeInViewport();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a choice shows the explanation, and print shows the answer', async ({ page }) => {
    await page.goto(LESSON);
    const { root, wrong, explanation } = questionOn(page);
    await expect(explanation).toBeHidden();
    await expect(root.getByText('Answer:')).toBeHidden();
    await page.emulateMedia({ media: 'print' });
    await expect(explanation).toBeVisible();
    await expect(root.getByText('Answer:')).toBeVisible();
    await page.emulateMedia({ media: 'screen' });
    await wrong.locator('summary').click();
    await expect(wrong.getByText('Not correct.')).toBeVisible();
    await expect(explanation).toBeVisible();
  });
});
