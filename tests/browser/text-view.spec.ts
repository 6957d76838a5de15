import { expect, labOn, openLab, test } from './support.ts';

function textViewOf(lab) {
  const root = lab.root.getByRole('region', { name: /^Text view/ });
  const view = {
    root,
    events: root.getByRole('list', { name: 'What happened' }),
    table: root.getByRole('table'),
    async open() {
      await lab.button('Text view').click();
      await expect(view.table).toBeVisible();
      return view;
    },
  };
  return view;
}

test('it is fetched only when opened, and its events and rows move the timeline', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => /TextView.*\.js/.test(request.url()) && fetched.push(request));
  const lab = await openLab(page, 'box-collision');
  await lab.advance(5);
  expect(fetched).toHaveLength(0);
  const { events, table } = await textViewOf(lab).open();
  expect(fetched).toHaveLength(1);

  const hit = events.getByRole('listitem').filter({ hasText: 'hit the right wall' }).first();
  await expect(hit).toContainText('tick 32: ');
  await hit.getByRole('button').click();
  await lab.status('paused');
  await expect.poll(lab.tick).toBe(32);
  const row = table.getByRole('row').filter({ has: page.locator('[aria-current]') });
  await expect(row.getByRole('rowheader')).toHaveText('32');
  await expect(row.getByRole('cell').nth(1)).toHaveText(String(await lab.value('x')));

  await row.getByRole('button').press('ArrowDown');
  await expect.poll(lab.tick).toBe(33);
  const lastTick = Number(await table.getByRole('rowheader').last().textContent());
  await lab.button('Later frames').click();
  await table.getByRole('cell').first().click();
  await expect.poll(lab.tick).toBe(lastTick + 1);
});

test('it holds still during the demo and live play, and catches up on a pause', async ({
  page,
}) => {
  const lab = await openLab(page, 'facing');
  const view = await textViewOf(lab).open();
  const demo = await view.root.textContent();
  const tick = await lab.tick();
  await expect.poll(async () => Math.abs((await lab.tick()) - tick)).toBeGreaterThan(20);
  expect(await view.root.textContent()).toBe(demo);

  await lab.takeOver();
  await lab.hold('ArrowUp', 10);
  expect(await view.root.textContent()).toBe(demo);
  await page.keyboard.press('p');
  await expect(view.events.getByRole('listitem')).toHaveText([/pressed up/, /released up/]);
});

test('it stays open for a failed check, at the tick that failed', async ({ page }) => {
  await page.goto('/exercises/room-by-room/');
  const lab = await labOn(page, await page.locator('[data-lab]').getAttribute('data-lab')).ready();
  const view = await textViewOf(lab).open();
  await lab.button('Check my code').click();
  await lab.button('Watch tick 15').click();
  await expect(view.events).toContainText('tick 15: camera jumped to x 320, y 0; off the screen');
  await expect(view.table.locator('[aria-current]')).toHaveText('15');
});

test('it follows an edit, and tells a fault', async ({ page }) => {
  const lab = await openLab(page, 'facing');
  const view = await textViewOf(lab).open();
  await lab.tab('update.ts').click();
  await lab.rewrite(
    () =>
      "export function update(p, i, world) {\n  if (world.tick === 9) throw new Error('No');\n}",
  );
  await expect(view.events).toContainText('tick 9: the code stopped at update.ts:2');
});
