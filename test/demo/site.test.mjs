import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inRoot } from '../../scripts/lib/project.mjs';
import { axeViolations } from '../support/axe.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

let site;
let browser;

before(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
after(() => Promise.all([site.close(), browser.close()]));

/** Below `/demo/`, so that a path from the root would fail. The clock stands until it is run. */
async function visit(context, name, { frozen = true, ...options } = {}) {
  const opened = await openPage(context, browser, { reducedMotion: 'reduce', ...options });
  const { page } = opened;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  if (frozen) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(600_000);
  }
  await page.goto(site.url(`/demo/${name}`));
  return { ...opened, requests };
}

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);
const boxOf = (page, tag) => page.locator(tag).boundingBox();

for (const name of ['index.html', 'embed.html', 'channels.html']) {
  test(`${name} stands alone, fits a phone and passes axe, light and dark`, async (context) => {
    const { page, errors, warnings, requests } = await visit(context, name, {
      ...PHONE,
      frozen: false,
    });
    await page.locator('[part~=stage]').first().waitFor();

    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(await axeViolations(page), []);
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.deepEqual(await axeViolations(page), []);

    const links = await page.evaluate(() => [...document.links].map(({ pathname }) => pathname));
    const missing = links.filter((path) => !existsSync(inRoot(path)));
    const outside = requests.filter((url) => !url.startsWith(site.url('/demo/')));
    assert.deepEqual([...missing, ...outside, ...errors, ...warnings], []);
  });
}

test('nothing in the arcade moves when the kit arrives', async (context) => {
  const { page } = await openPage(context, browser, PHONE);
  await page.route('**/kit/arcade.js', (route) => route.fulfill({ body: '' }));
  await page.goto(site.url('/demo/'));
  const tags = ['simon-board', 'debris-field', 'uno-table', '#examples'];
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
});

test('the arcade changes theme and language', async (context) => {
  const { page, errors } = await visit(context, 'index.html');
  const stages = await page.locator('[part~=stage]').all();
  const fonts = () => Promise.all(stages.map((stage) => styleOf(stage, 'fontFamily')));
  assert.equal(stages.length, 3);

  await page.getByLabel('Neon').check();
  for (const font of await fonts()) assert.match(font, /monospace$/);
  await page.getByLabel('Paper').check();
  for (const font of await fonts()) assert.match(font, /Georgia, serif$/);
  await page.getByLabel('Deutsch').check();
  await button(page, 'Neues Spiel').waitFor();
  await page.getByLabel('English').check();
  await button(page, 'New game').waitFor();
  assert.deepEqual(errors, []);
});

/** Does as the builder says: the snippet in an empty file, the downloads beside it. */
async function takeAway(context, builder, files) {
  const folder = await mkdtemp(join(tmpdir(), 'embed-'));
  context.after(() => rm(folder, { recursive: true }));
  for (const name of files) {
    const started = builder.waitForEvent('download');
    await builder.getByRole('link', { name: `Download ${name}` }).click();
    const download = await started;
    await download.saveAs(join(folder, download.suggestedFilename()));
  }
  await writeFile(join(folder, 'page.html'), await builder.locator('#snippet').textContent());
  const opened = await openPage(context, browser);
  await opened.page.goto(pathToFileURL(join(folder, 'page.html')).href);
  return opened;
}

test('a snippet runs from disk with its options, theme, colours and language', async (context) => {
  const { page: builder } = await visit(context, 'embed.html');
  await builder.getByRole('radio', { name: 'Uno' }).check();
  await builder.getByRole('textbox', { name: 'Players' }).fill('Zoë "<b>&amp;", Bo:easy');
  await builder.getByLabel('Paper').check();
  await builder.getByLabel('Deutsch').check();
  await builder.getByLabel('Felt').fill('#102030');

  const files = ['uno.js', 'paper.css', 'strings-de.js'];
  const { page, errors, warnings } = await takeAway(context, builder, files);

  for (const shown of [builder, page]) {
    const stage = shown.locator('[part~=stage]');
    assert.equal(await stage.getAttribute('lang'), 'de');
    assert.equal(await styleOf(stage, 'backgroundColor'), 'rgb(16, 32, 48)');
    assert.equal(await styleOf(shown.locator('[part~=bar]'), 'color'), 'rgb(255, 255, 255)');
    assert.match(await styleOf(stage, 'fontFamily'), /Georgia/);
    assert.equal(await stage.getByText('Zoë "<b>&amp;"', { exact: true }).count(), 1);
  }
  assert.deepEqual([...errors, ...warnings], []);
});

test('each plain snippet runs, in the space that it reserves', async (context) => {
  const { page: builder } = await visit(context, 'embed.html');
  for (const [name, file, tag] of [
    ['Simon', 'simon.js', 'simon-board'],
    ['Space Debris', 'debris.js', 'debris-field'],
    ['Uno', 'uno.js', 'uno-table'],
  ]) {
    await builder.getByRole('radio', { name }).check();
    const { page, errors } = await takeAway(context, builder, [file]);
    await button(page, 'Mute').waitFor();
    const taken = await boxOf(page, tag);
    assert.deepEqual(errors, []);

    await page.route('**/*.js', (route) => route.fulfill({ body: '' }));
    await page.reload();
    assert.equal(await page.locator(`${tag}:not(:defined)`).count(), 1);
    assert.deepEqual(await boxOf(page, tag), taken);
  }
});

test('the builder withholds a snippet with a bad option, and says why', async (context) => {
  const { page } = await visit(context, 'embed.html');
  await page.getByRole('radio', { name: 'Space Debris' }).check();

  await page.getByLabel('Levels').fill('11');
  assert.ok(await button(page, 'Copy the snippet').isDisabled());
  assert.match(await page.locator('#outcome').textContent(), /"levels"/);
  await page.getByLabel('Levels').fill('3');
  assert.ok(await button(page, 'Copy the snippet').isEnabled());
});

test('the snippet is copied with the Clipboard API, and without as on plain http', async (context) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page } = await visit(context, 'embed.html', { permissions });
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  async function copyWithSeed(seed) {
    await page.getByLabel('Seed').fill(seed);
    await button(page, 'Copy the snippet').click();
    await page.getByText('Copied.').waitFor();
    const copied = await clipboard.evaluate((clipboard) => clipboard.readText());
    assert.equal(copied.replaceAll('\r', ''), await page.locator('#snippet').textContent());
  }

  await copyWithSeed('one');
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await copyWithSeed('two');
});

test('the inspector folds a run of states into a line, after its cause', async (context) => {
  const { page, errors } = await visit(context, 'channels.html');
  await page.getByRole('radio', { name: 'Space Debris' }).check();

  await button(page, 'Start').click();
  await page.clock.runFor(2000);

  const lines = await page.locator('#log summary').allTextContents();
  const [states, cause] = lines.filter((line) => /-(state|intent)/.test(line));
  assert.match(states, /debris-state ×1\d\d.*phase: "playing"/);
  assert.match(cause, /debris-intent.*type: "start"/);
  assert.deepEqual(errors, []);
});

test('the inspector shows a refusal in full, and holds the list for its reader', async (context) => {
  const { page } = await visit(context, 'channels.html');
  const lines = page.locator('#log summary');
  await page.getByLabel('Send an intent').fill('{ "type": "<i>dance</i>" }');
  await button(page, 'Send').click();
  await page.clock.runFor(200);

  await lines.filter({ hasText: 'simon-refused' }).click();
  const detail = JSON.parse(await page.locator('#log pre').textContent());
  assert.deepEqual([detail.intent.type, detail.error.code], ['<i>dance</i>', 'bad-intent']);

  const held = await lines.count();
  await button(page, 'Start').click();
  await page.clock.runFor(200);
  assert.equal(await lines.count(), held);
  await button(page, 'Hold').click();
  assert.ok((await lines.count()) > held);
});
