import { expect, labOn, openLab, test } from './support.ts';

test.use({ reducedMotion: 'reduce' });

/** What is wrong with how the focus shows, and whether it has reached the page's last link. */
function lookAtFocus() {
  const element = document.activeElement;
  const name = `${element.tagName} ${element.ariaLabel ?? (element.labels?.[0] ?? element).textContent.slice(0, 30)}`;
  const editor = element.closest('.monaco-editor');
  const { left, right, top, bottom } = (editor ?? element).getClientRects()[0];
  const [x, y] = [(left + right) / 2, (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2];
  const cover = document.elementFromPoint(x, y)?.closest('header, .stage');
  const faults = [
    (bottom <= 0 || top >= innerHeight) && 'off the screen',
    cover && !cover.contains(element) && !element.matches('.sl-skip-link') && 'covered',
    !editor && getComputedStyle(element).outlineStyle === 'none' && 'no outline',
  ];
  return {
    faults: faults.filter(Boolean).map((fault) => `${name}: ${fault}`),
    inEditor: editor !== null,
    atStart: element.matches('.sl-skip-link'),
    atEnd: element.matches('.pagination-links a:last-child'),
  };
}

const WINDOWS = {
  'a laptop': { width: 1366, height: 768 },
  'a narrow window, where the stage sticks': { width: 600, height: 800 },
};

for (const [name, viewport] of Object.entries(WINDOWS)) {
  test(`Tab crosses a lesson both ways on ${name}, with the focus in sight`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    const lab = await openLab(page, 'jumping');
    await lab.button('Text view').click();
    await lab.openEditor('update.ts');
    await page.locator('.sl-skip-link').focus();

    const faults = [];
    for (const [key, goal] of Object.entries({ Tab: 'atEnd', 'Shift+Tab': 'atStart' })) {
      let [focus, visits] = [{}, 0];
      for (let presses = 0; presses < 400 && !focus[goal]; presses++) {
        if (focus.inEditor) await page.keyboard.press('Escape');
        await page.keyboard.press(key);
        focus = await page.evaluate(lookAtFocus);
        faults.push(...focus.faults);
        if (focus.inEditor) visits++;
      }
      expect(focus[goal]).toBe(true);
      expect(visits).toBe(1);
    }
    expect(faults).toEqual([]);
    // Tab typed nothing. The text may have opened another file as it scrolled past.
    await expect(lab.button('Reset')).toBeDisabled();
  });
}

test('keys move the pointer in a lab that follows one', async ({ page }) => {
  await page.goto('/lessons/entities-and-depth/');
  const figure = await labOn(page, 'entities-and-depth-overlap').ready();
  await figure.button('Text view').click();
  const places = [];
  for (const key of ['ArrowRight', 'ArrowRight', 'Shift+ArrowLeft']) {
    await figure.stage.press(key);
    await figure.advance(3);
    await figure.stage.press('p');
    await figure.status('paused');
    const row = figure.root.getByRole('row').filter({ has: page.locator('[aria-current]') });
    await expect(row.getByRole('rowheader')).toHaveText(String(await figure.tick()));
    places.push(Number(await row.getByRole('cell').nth(1).textContent()));
  }
  expect(places).toEqual([places[0], places[0] + 4, places[0] + 3]);
});

test('I, J, K and L aim a dash', async ({ page }) => {
  const lab = await openLab(page, 'dash');
  await lab.takeOver();
  for (let step = 0; step < 20; step++) await page.keyboard.press('KeyI');
  await lab.hold('KeyX', 5);
  expect(Math.abs((await lab.value('direction')) - 90)).toBeLessThan(45);
});

test.describe('reduced motion', () => {
  const places = {
    'the home page': (page) => page.goto('/'),
    'a lesson': (page) => page.goto('/lessons/game-loop/'),
    'a project, which has no demo': async (page) => {
      await page.goto('/workshop/');
      await page.locator('.templates button').first().click();
    },
  };
  for (const [name, open] of Object.entries(places)) {
    test(`${name} opens paused on its first tick, and plays when asked`, async ({ page }) => {
      await open(page);
      const lab = labOn(page, await page.locator('[data-lab]').first().getAttribute('data-lab'));
      await lab.ready();
      await lab.status('paused');
      await expect.poll(lab.tick).toBe(1);
      await expect.poll(lab.colours).toBeGreaterThan(8);
      await lab.button('Play').click();
      await lab.status('running');
      await lab.advance(5);
    });
  }
});
