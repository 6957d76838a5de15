import { bounce } from '../support/classroom.ts';
import { downloadFrom, expect, labOn, test, upload } from './support.ts';
import { createAssignment } from './teacher.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const SOLUTION = bounce('solution')['bounce.ts'];

async function start(page, link, name) {
  await page.goto(link);
  await page.getByLabel('Your full name').fill(name);
  await button(page, 'Start').click();
}

async function passBounce(page) {
  const lab = await labOn(page, 'bounce').ready();
  await lab.rewrite(() => SOLUTION);
  await lab.button('Check my code').click();
  await expect(lab.root).toContainText('Every check passes');
}

test('an exercise that is passed in its lesson is handed in, and one backup reopens it all', async ({
  page,
  browser,
  baseURL,
}) => {
  await start(page, (await createAssignment(page)).link, 'Zoë Li');
  await button(page, 'Hand in').click();
  await expect(page.getByText('Every task is empty')).toBeVisible();

  await page.getByRole('link', { name: 'Lesson: Point collision' }).click();
  await expect(page.getByText('This is task 1 of Walls & <ice>')).toBeVisible();
  expect(page.url()).toContain('?assignment=');
  await passBounce(page);
  await expect(page.locator('#exercise-bounce')).toContainText('✓ Done');
  await expect(button(page, 'Show a solution')).toBeHidden();
  await page.getByRole('link', { name: '← Assignment' }).click();

  const card = page.getByRole('region', { name: 'Hand in' });
  await expect(card).toContainText('holds: Bounce off the walls (100%).');
  await expect(card).toContainText('Empty, and worth 0 so far: Follow the compass.');
  const handIn = await downloadFrom(button(page, 'Hand in'));
  expect(handIn.name).toBe('Zoë-Li.Walls-ice.framestep.json');
  expect(JSON.parse(handIn.text).exercises.bounce.files['bounce.ts']).toBe(SOLUTION);
  const backup = await downloadFrom(button(page, 'Download all my work'));

  await page.goto('/exercises/bounce/');
  await button(page, 'Practise outside the assignment').click();
  await expect(page.getByText('This is task 1')).toBeHidden();
  expect(await (await labOn(page, 'bounce').ready()).text()).not.toBe(SOLUTION);

  const next = await browser.newPage({ baseURL });
  await next.goto('/progress/');
  await expect(button(next, 'Switch student')).toBeVisible();
  await upload(next, 'Open a work file', backup.name, backup.buffer);
  await expect(next.getByText('holds: Bounce off the walls (100%).')).toBeVisible();
  await next.close();
});

test('practice with no name is asked about, and its answer can be brought in', async ({ page }) => {
  const { link } = await createAssignment(page);
  await page.goto('/exercises/bounce/');
  await passBounce(page);

  await start(page, link, 'Test Student');
  await expect(page.getByText('No name: 1 exercise')).toBeVisible();
  await button(page, 'No, start with no work').click();
  await expect(page.getByText('Your hand-in has no answers yet')).toBeVisible();
  expect((await downloadFrom(button(page, 'Download all my work'))).text).not.toContain(
    'before.vx',
  );

  await page.goto('/progress/');
  await button(page, 'Switch student').click();
  await button(page, 'No name').click();
  await expect(page.getByText('Sharing this computer?')).toBeVisible();
  await start(page, link, 'Ada');
  await button(page, 'Yes, this is my work').click();
  await button(page, 'Hand in').click();
  await expect(page.getByText('You passed a task somewhere else')).toBeVisible();
  await button(page, 'Use that answer').click();
  await expect(page.getByText('holds: Bounce off the walls (100%).')).toBeVisible();
  const { text } = await downloadFrom(button(page, 'Hand in'));
  expect(JSON.parse(text).exercises.bounce.files['bounce.ts']).toBe(SOLUTION);
});

test('a lesson that is reached from an assignment saved elsewhere says so, and gives no help', async ({
  page,
}) => {
  await page.goto('/exercises/bounce/?assignment=elsewhere');
  await expect(page.getByText('does not count for your assignment')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Show hint' })).toBeHidden();
});
