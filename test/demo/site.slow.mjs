import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { demoPages } from '../../scripts/demo/pages.mjs';
import { inRoot } from '../../scripts/lib/project.mjs';
import { axeViolations } from '../support/axe.mjs';
import { openPage } from '../support/browser.mjs';
import {
  boxOf,
  browser,
  button,
  choose,
  overflowOf,
  PHONE,
  runUntil,
  sendUno,
  site,
  styleOf,
  visit,
} from './visit.mjs';

for (const name of [...demoPages(), 'manual/replays.html']) {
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

for (const name of ['index.html', 'examples/hearts/index.html', 'examples/windows/index.html']) {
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

test('the party page seats the names that are typed, and keeps them', async (context) => {
  const { page, errors } = await visit(context, 'party.html', { frozen: false });
  const seated = page.locator('[part=player] .name');
  await page.getByLabel('Players', { exact: true }).first().fill('Di, Ed, Flo:easy');
  await page.keyboard.press('Enter');
  await seated.getByText('Flo').waitFor();
  await page.reload();
  await seated.first().waitFor();
  assert.deepEqual(await seated.allTextContents(), ['Di', 'Ed', 'Flo']);

  await choose(page, 'Space Debris');
  await page.locator('debris-field').getByText('Flo', { exact: true }).first().waitFor();
  await page.locator('[name=players]').fill('A, B, C, D, E');
  await page.keyboard.press('Enter');
  await page.getByText('Give 1 to 4 different names').waitFor();
  assert.equal(errors.filter((error) => !error.includes('"players"')).length, 0);
});

test('the arcade loads nothing of online play', async (context) => {
  const { requests } = await visit(context, 'index.html');
  assert.deepEqual(
    requests.filter((url) => /online|server|room|leaderboard/.test(url)),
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
  await page.route('**/loader.js', (route) => route.fulfill({ body: '' }));
  await page.goto(site.url('/demo/'));
  const tags = ['simon-board', 'debris-field', 'uno-table', 'uno-scoreboard', '#examples'];
  const boxes = () => Promise.all(tags.map((tag) => boxOf(page, tag)));
  const reserved = await boxes();

  await page.addScriptTag({ type: 'module', url: 'kit/cdn/loader.js?late' });
  await button(page, 'New game').waitFor();
  await page.locator('[part~=stage]').nth(3).waitFor();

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
  await button(simon, 'Watch replay').waitFor();

  await page.reload();
  assert.deepEqual(await page.locator('#results li').allInnerTexts(), [result]);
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

test('the look outlasts a reload and Back, and Paper follows Dark', async (context) => {
  const { page } = await visit(context, 'index.html');
  const ink = () => styleOf(page.locator('simon-board [part~=stage]'), 'color');
  await choose(page, 'Paper');
  assert.equal(await ink(), 'rgb(43, 33, 24)');
  for (const name of ['Dark', 'Deutsch']) await choose(page, name);

  await page.getByRole('link', { name: 'Scores', exact: true }).click();
  await button(page, 'Starten').waitFor();
  assert.equal(await styleOf(page.locator('html'), 'colorScheme'), 'dark');
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await button(page, 'Neues Spiel').waitFor();
    assert.equal(await ink(), 'rgb(243, 233, 210)');
    assert.equal(await page.locator('#play :checked[value=""]').count(), 0);
  }
});

test('the home page has a tag that works elsewhere, and leads to the manual', async (context) => {
  const { page } = await visit(context, 'index.html');
  const pasted = await page.context().newPage();
  await pasted.setContent(await page.locator('#tag').textContent());
  await button(pasted, 'Start').waitFor();

  await page.getByRole('link', { name: 'the element reference' }).click();
  await page.getByRole('heading', { name: 'simon-board' }).first().waitFor();
});

test('every link within the manual leads to its page and heading', () => {
  const read = (file) => readFileSync(inRoot('demo/manual', file), 'utf8');
  const pages = readdirSync(inRoot('demo/manual')).filter((file) => file.endsWith('.html'));
  const links = pages.flatMap((from) =>
    [...read(from).matchAll(/<(?:a href|img src)="([^"#:]*)(?:#([^"]*))?"/g)].map(
      ([, file, id]) => ({ from, file: file || from, id }),
    ),
  );
  const isBroken = ({ file, id }) =>
    !existsSync(inRoot('demo/manual', file)) || (id && !read(file).includes(`id="${id}"`));
  assert.ok(links.length > pages.length);
  assert.deepEqual(links.filter(isBroken), []);
});
