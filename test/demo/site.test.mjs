import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { demoPages } from '../../scripts/demo/pages.mjs';
import { inRoot } from '../../scripts/lib/project.mjs';
import { axeViolations } from '../support/axe.mjs';
import { openPage } from '../support/browser.mjs';
import {
  boxOf,
  browser,
  button,
  overflowOf,
  PHONE,
  runUntil,
  sendUno,
  site,
  styleOf,
  visit,
} from './visit.mjs';

for (const name of demoPages()) {
  test(`${name} stands alone, fits 320 px and passes axe, light and dark`, async (context) => {
    const { page, errors, warnings, requests } = await visit(context, name, {
      ...PHONE,
      frozen: false,
    });
    await page.waitForFunction(() => !document.querySelector('.listings section:not(:has(pre))'));

    assert.equal(await overflowOf(page), 0);
    assert.deepEqual(await axeViolations(page), []);
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.deepEqual(await axeViolations(page), []);

    const links = await page.evaluate(() => [...document.links].map(({ pathname }) => pathname));
    const missing = links.filter((path) => !existsSync(inRoot(path)));
    const outside = requests.filter(
      (url) => /^http/.test(url) && !url.startsWith(site.url('/demo/')),
    );
    assert.deepEqual([...missing, ...outside, ...errors, ...warnings], []);
  });
}

for (const name of ['index.html', 'channels.html', 'examples/windows/index.html']) {
  test(`no game in ${name} is higher than a phone on its side`, async (context) => {
    const { page } = await visit(context, name, {
      ...PHONE,
      viewport: { width: 844, height: 340 },
    });
    const stages = page.locator('[part~=stage]');
    await stages.first().waitFor();
    const heights = await stages.evaluateAll((all) => all.map((stage) => stage.offsetHeight));
    assert.ok(Math.max(...heights) <= 340, `${heights}`);
  });
}

test('the arcade loads nothing of online play', async (context) => {
  const { requests } = await visit(context, 'index.html');
  assert.deepEqual(
    requests.filter((url) => /online|server/.test(url)),
    [],
  );
});

test('the results board names Uno’s winner, and the scoreboard has the match', async (context) => {
  const { page } = await visit(context, 'index.html');
  const players = [{ name: 'Ann' }, { name: 'Bolt', bot: 'normal' }];
  const position = { hands: [['blue-7', 'blue-8'], ['red-1']], top: 'red-5', turn: 1 };
  await sendUno(page, { type: 'new-match', options: { players, position } });
  await page.locator('uno-table').scrollIntoViewIfNeeded();
  const result = page.locator('#results li');
  await runUntil(page, result);

  assert.match(await result.innerText(), /^Uno\s+Bolt won\s+15$/);
  await page.locator('uno-scoreboard').getByText('Bolt').first().waitFor();
});

test('nothing in the arcade moves when the kit arrives', async (context) => {
  const { page } = await openPage(context, browser, PHONE);
  await page.route('**/kit/arcade.js', (route) => route.fulfill({ body: '' }));
  await page.goto(site.url('/demo/'));
  const tags = ['simon-board', 'debris-field', 'uno-table', 'uno-scoreboard', '#examples'];
  const boxes = () => Promise.all(tags.map((tag) => boxOf(page, tag)));
  const reserved = await boxes();

  await page.addScriptTag({ path: inRoot('demo/kit/arcade.js') });
  await button(page, 'New game').waitFor();

  assert.deepEqual(await boxes(), reserved);
});

test('the results board hears a game of Simon', async (context) => {
  const { page } = await visit(context, 'index.html');
  const simon = page.locator('simon-board');

  await button(simon, 'Start').click();
  await page.clock.runFor(700);
  const lit = await simon.locator('[part~=lit]').getAttribute('aria-label');
  await page.clock.runFor(2000);
  await button(simon, lit).click();
  await page.clock.runFor(4000);
  await button(simon, lit === 'Red' ? 'Blue' : 'Red').click();

  const [result, ...others] = await page.locator('#results li').allInnerTexts();
  assert.match(result, /^Simon\s.+\s1$/s);
  assert.deepEqual(others, []);
  await runUntil(page, button(simon, 'Watch replay'));
});

test('the arcade changes theme and language', async (context) => {
  const { page, errors } = await visit(context, 'index.html');
  const stages = await page.locator('[part~=stage]').all();
  const fonts = () => Promise.all(stages.map((stage) => styleOf(stage, 'fontFamily')));
  assert.equal(stages.length, 4);

  await page.getByLabel('Neon').check();
  for (const font of await fonts()) assert.match(font, /monospace$/);
  await page.getByLabel('Paper').check();
  for (const font of await fonts()) assert.match(font, /Georgia, serif$/);
  await page.getByLabel('Deutsch').check();
  await button(page, 'Neues Spiel').waitFor();
  await page.getByLabel('Français').check();
  await button(page, 'Nouvelle partie').waitFor();
  await page.getByLabel('English').check();
  await button(page, 'New game').waitFor();
  assert.deepEqual(errors, []);
});
