/** Takes the pictures of the workshop and the gradebook that the home page shows. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Canvas, loadImage } from '@napi-rs/canvas';
import { downloadFrom, expect, test, upload } from '../browser/support.ts';
import { startProject } from '../browser/workshop.ts';
import { bounce, canvasPath, workFile, zipOf } from '../support/classroom.ts';

const OUTPUT = 'src/content/pictures/screens';
const SIZE = { width: 800, height: 450 };
const QUALITY = 78;

async function save(page, name) {
  mkdirSync(OUTPUT, { recursive: true });
  await page.mouse.move(0, 0);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const canvas = new Canvas(SIZE.width, SIZE.height);
    const context = canvas.getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(await loadImage(await page.screenshot()), 0, 0, SIZE.width, SIZE.height);
    writeFileSync(`${OUTPUT}/${name}-${colorScheme}.webp`, await canvas.encode('webp', QUALITY));
  }
}

test('the workshop', async ({ page }) => {
  await page.setViewportSize({ width: 1120, height: 630 });
  const project = await startProject(page);
  await expect(project.map).toBeVisible();
  await save(page, 'workshop');
});

const STUDENTS = [
  'Ana García',
  'Björn Nowak',
  'Chloé Martin',
  'Dev Singh',
  'Emeka Okafor',
  'Fumi Sato',
  'Hana Kim',
  'Lena Petrova',
  'Omar Aziz',
];
const BOUNCES = ['solution', 'wrong/else-if', 'second-solution', 'solution', 'wrong/zeroed-speed'];
const answer = (id, folder, file) => ({
  [file]: readFileSync(`src/content/exercises/${id}/${folder}/${file}`, 'utf8'),
});

test('the gradebook', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto('/teach/assign/');
  for (const name of ['Follow the compass', 'Bounce off the walls']) {
    await page.getByRole('checkbox', { name }).check();
  }
  await page.getByLabel('Title').fill('Week 3: walls');
  await button('Create assignment').click();
  const { id } = JSON.parse((await downloadFrom(button('Download the file'))).text);
  const files = STUDENTS.map((name, at) => [
    canvasPath(name, at + 1),
    workFile(id, name, {
      bounce: bounce(BOUNCES[at % BOUNCES.length]),
      compass: answer('compass', at % 4 === 2 ? 'starter' : 'solution', 'facing.ts'),
    }),
  ]);
  await page.getByRole('link', { name: 'Mark the hand-ins' }).click();
  await upload(page, 'Choose files', 'submissions.zip', await zipOf(Object.fromEntries(files)));
  await expect(page.getByText(`Read ${STUDENTS.length} new hand-ins`)).toBeVisible();
  await button('Grades').click();
  await expect(page.locator('.grid tbody tr')).toHaveCount(STUDENTS.length);
  await expect(page.locator('.grid')).not.toContainText('…');
  await page.setViewportSize(SIZE);
  await button('Grades').evaluate((tab) => scrollBy(0, tab.getBoundingClientRect().top - 62));
  await save(page, 'gradebook');
});
