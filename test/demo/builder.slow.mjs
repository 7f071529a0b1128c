import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { houseOf, UNO_MIXES } from '../../dist/channels/uno-house.js';
import { readElements } from '../../scripts/lib/elements.mjs';
import { inRoot } from '../../scripts/lib/project.mjs';
import { temporaryFolder } from '../package/packing.mjs';
import { openPage } from '../support/browser.mjs';
import { boxOf, browser, button, choose, overflowOf, PHONE, styleOf, visit } from './visit.mjs';

const snippetOf = (builder) => builder.locator('#snippet').textContent();
const field = (builder, name) =>
  builder.locator(`#choices .options > * > [name=${name}], #choices .pair [name=${name}]`);

/** The snippet, and the downloads that are named. */
async function take(builder, names) {
  const files = {};
  for (const name of names) {
    const started = builder.waitForEvent('download');
    await builder.getByRole('link', { name: `Download ${name}` }).click();
    files[name] = await readFile(await (await started).path());
  }
  return { snippet: await snippetOf(builder), files };
}

/** Does as the builder says: snippets in an empty file, the downloads beside it. */
async function paste(context, taken, options) {
  const folder = temporaryFolder();
  for (const [name, bytes] of taken.flatMap(({ files }) => Object.entries(files))) {
    await writeFile(join(folder, name), bytes);
  }
  await writeFile(join(folder, 'page.html'), taken.map(({ snippet }) => snippet).join('\n'));
  const opened = await openPage(context, browser, options);
  await opened.page.goto(pathToFileURL(join(folder, 'page.html')).href);
  return opened;
}

/** The state that a game's model on a page publishes. */
const stateOf = (page, game) =>
  page.locator(`${game}-model`).evaluate((model, game) => {
    let state;
    model.addEventListener(`${game}-state`, ({ detail }) => (state = detail), { once: true });
    model.dispatchEvent(new CustomEvent(`${game}-join`, { detail: { protocol: 1 } }));
    return state;
  }, game);

test('a snippet runs from disk with its options, theme, colours and language', async (context) => {
  const { page: builder } = await visit(context, 'embed.html');
  await builder.getByRole('radio', { name: 'Uno' }).check();
  await builder.getByRole('textbox', { name: 'Players' }).fill('Zoë "<b>&amp;", Bo:easy');
  await builder.getByLabel('Paper').check();
  await builder.getByLabel('Deutsch').check();
  await builder.getByLabel('Felt').fill('#102030');

  const files = ['uno.js', 'paper.css', 'strings-de.js'];
  const { page, errors, warnings } = await paste(context, [await take(builder, files)]);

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
    const { page, errors } = await paste(context, [await take(builder, [file])]);
    await button(page, 'Mute').waitFor();
    const taken = await boxOf(page, tag);
    assert.deepEqual(errors, []);

    await page.route('**/*.js', (route) => route.fulfill({ body: '' }));
    await page.reload();
    assert.equal(await page.locator(`${tag}:not(:defined)`).count(), 1);
    assert.deepEqual(await boxOf(page, tag), taken);
  }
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

test('on a dark system, the pasted game is as light or dark as its preview', async (context) => {
  const dark = { colorScheme: 'dark' };
  const { page: builder } = await visit(context, 'embed.html', dark);
  const surface = (page) => styleOf(page.locator('[part~=stage]'), 'backgroundColor');
  const seen = [];
  for (const scheme of ['Auto', 'Light', 'Dark']) {
    await choose(builder, scheme);
    const { page } = await paste(context, [await take(builder, ['simon.js'])], dark);
    seen.push(await surface(page));
    assert.equal(seen.at(-1), await surface(builder), scheme);
  }
  assert.deepEqual(
    seen.map((color) => color === seen[0]),
    [true, false, true],
  );
});

test('snippets of one game on one page keep their own colours and language', async (context) => {
  const { page: builder } = await visit(context, 'embed.html');
  const taken = [await take(builder, ['simon.js'])];
  for (const [name, language, color] of [
    ['Deutsch', 'de', '#102030'],
    ['Français', 'fr', '#ffeedd'],
  ]) {
    await choose(builder, name);
    await builder.getByLabel('Background').fill(color);
    taken.push(await take(builder, [`strings-${language}.js`]));
  }
  const { page, errors, warnings } = await paste(context, [...taken, taken[1]]);

  await page.locator('[part~=stage]').nth(3).waitFor();
  const looks = await page
    .locator('[part~=stage]')
    .evaluateAll((all) => all.map((it) => `${it.lang} ${getComputedStyle(it).backgroundColor}`));
  const german = 'de rgb(16, 32, 48)';
  assert.deepEqual(looks, ['en rgb(247, 245, 240)', german, 'fr rgb(255, 238, 221)', german]);
  assert.deepEqual([...errors, ...warnings], []);
});

for (const [game, addOn] of [
  ['simon', 'simon-party.js'],
  ['debris', 'debris-team.js'],
]) {
  test(`a snippet of ${game} for several runs from disk, with its add-on`, async (context) => {
    const { page: builder } = await visit(context, `embed.html?game=${game}`);
    await field(builder, `${game}-players`).fill('Ann, Bo');
    const taken = await take(builder, [`${game}.js`, addOn]);
    const { page, errors, warnings } = await paste(context, [taken]);
    await page.locator('[part~=stage]').getByText('Bo', { exact: true }).first().waitFor();
    assert.deepEqual([...errors, ...warnings], []);
  });
}

test('a list may have stray commas and spaces', async (context) => {
  const { page } = await visit(context, 'embed.html?game=uno');
  await field(page, 'players').fill(' Ann,, Bo, ');
  assert.match(await snippetOf(page), /players="Ann, Bo"/);
  assert.ok(await button(page, 'Copy the snippet').isEnabled());
});

for (const [game, name, wrong, right, advice] of [
  ['uno', 'players', 'Ann, Ann', 'Ann, Bo', /different names/],
  ['uno', 'players', 'Ann, Bo:clever', 'Ann, Bo:hard', /easy, normal or hard/],
  ['simon', 'simon-players', 'Ann', 'Ann, Bo', /2 to 10 different names/],
  ['debris', 'debris-players', 'A, B, C, D, E', 'Ann, Bo', /1 to 4 different names/],
  ['debris', 'levels', '11', '3', /from 1 to 10/],
  ['debris', 'lives', '0', '9', /from 1 to 9/],
  ['simon', 'message', '日本', 'Japan', /a letter from A to Z/],
  ['simon', 'words', 'tea, 日本', 'tea, jam', /a letter from A to Z/],
]) {
  test(`${name} “${wrong}” is explained by its field, and the snippet withheld`, async (context) => {
    const { page } = await visit(context, `embed.html?game=${game}`);
    await field(page, name).fill(wrong);
    await page.locator('#problem').waitFor();
    assert.ok(await button(page, 'Copy the snippet').isDisabled());
    assert.match(await page.locator(`[name=${name}] + [role=alert]`).textContent(), advice);
    assert.equal(
      await page.getByText(`<${game}-model>`).and(page.locator(':not(pre, pre *):visible')).count(),
      0,
    );

    await field(page, name).fill(right);
    assert.ok(await button(page, 'Copy the snippet').isEnabled());
    assert.equal(await page.locator('#choices [aria-invalid=true], #problem').count(), 0);
  });
}

test('every named mix reaches the pasted game', async (context) => {
  const { page: builder } = await visit(context, 'embed.html?game=uno');
  const { files } = await take(builder, ['uno.js']);
  for (const [name, mix] of Object.entries(UNO_MIXES)) {
    await builder.locator(`uno-rules [name=mix][value=${name}]`).check();
    const { page, errors } = await paste(context, [{ snippet: await snippetOf(builder), files }]);
    assert.deepEqual((await stateOf(page, 'uno')).house, houseOf(mix), name);
    assert.deepEqual(errors, []);
  }
});

test('a switch overrides its mix, and teams ask for enough players', async (context) => {
  const { page } = await visit(context, 'embed.html?game=uno');
  const rules = page.locator('uno-rules');
  await rules.locator('[name=mix][value=house-1]').check();
  await rules.getByRole('button', { name: 'Customise' }).click();
  await rules.locator('#forcedPlay').uncheck();
  await rules.locator('#teams').check();
  assert.match(await page.locator('#problem').textContent(), /^Teams need 4/);

  await field(page, 'players').fill('Ann, Bo, Cy, Di');
  assert.match(await snippetOf(page), / rules="house-1" forced-play="false" teams>/);
  assert.deepEqual(
    (await stateOf(page, 'uno')).house,
    houseOf({ rules: 'house-1', forcedPlay: false, teams: true }),
  );
});

test('the builder has a field for every attribute that a snippet could use', async (context) => {
  const { page } = await visit(context, 'embed.html?game=uno');
  await page.getByRole('button', { name: 'Customise' }).click();
  const offered = await page
    .locator('#choices :is(input, select), uno-rules :is(input, select)')
    .evaluateAll((all) =>
      all.map(({ name, id }) =>
        (name || id).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      ),
    );
  // <uno-rules> calls the first two `mix` and `swap`. The rest are for pages with code of their own.
  const others = ['rules', 'swap-cards', 'position', 'aspect', 'channel', 'seat'];
  const missing = readElements()
    .filter(({ tagName }) => /-(model|board|field|table)$/.test(tagName))
    .flatMap(({ attributes }) => attributes.map(({ name }) => name))
    .filter((name) => !offered.includes(name) && !others.includes(name));
  assert.deepEqual(missing, []);
});

test('Space Debris’s options and pictures reach the pasted game', async (context) => {
  const { page: builder } = await visit(context, 'embed.html?game=debris');
  const picture =
    'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
  await builder.getByLabel('Lives').fill('7');
  await builder.getByLabel('Fit the field').check();
  await builder.getByLabel('As wide as the page').check();
  await builder.getByLabel('Picture of the ship').fill(picture);
  const { page, errors, warnings } = await paste(context, [await take(builder, ['debris.js'])]);
  await button(page, 'Start').click();

  const { lives, field } = await stateOf(page, 'debris');
  assert.equal(lives, 7);
  assert.ok(field.width / field.height > 2);
  assert.equal(await page.locator('debris-field').getAttribute('ship-image'), picture);
  assert.deepEqual([...errors, ...warnings], []);
});

test('the address of a card back stays one address, whatever is in it', async (context) => {
  const { page: builder } = await visit(context, 'embed.html?game=uno');
  await builder.getByLabel('Picture on the card backs').fill('data:,é");}</style>');
  const { page } = await paste(context, [await take(builder, ['uno.js'])]);
  const back = await page.locator('uno-table').evaluate((table) => {
    table.style.backgroundImage = 'var(--arcade-card-back-image)';
    return getComputedStyle(table).backgroundImage;
  });
  assert.equal(decodeURIComponent(back), 'url("data:,é\\");}</style>")');
});

test('a picked picture travels in the snippet, and a large one is scaled down', async (context) => {
  const { page: builder } = await visit(context, 'embed.html?game=debris', { frozen: false });
  await builder.getByLabel('file for the ship').setInputFiles(inRoot('docs/media/arcade.png'));
  await builder.locator('#snippet').getByText('data:image').waitFor();
  const { page, errors, warnings } = await paste(context, [await take(builder, ['debris.js'])]);
  await button(page, 'Start').click();
  const life = page.locator('[part=lives] img').first();
  assert.equal(await life.evaluate((image) => image.decode().then(() => image.naturalWidth)), 256);
  assert.deepEqual([...errors, ...warnings], []);
});

test('a picture that the preview cannot match says why', async (context) => {
  const { page } = await visit(context, 'embed.html?game=debris');
  await page.getByLabel('Picture of the ship').fill('examples/not-found/logo.svg');
  await page.getByText('look for it on your own site').waitFor();
  assert.equal(await page.locator('debris-field').getAttribute('ship-image'), null);
  assert.match(await snippetOf(page), /ship-image="examples\/not-found\/logo.svg"/);

  await page.getByLabel('Picture of the ship').fill('data:,nothing');
  await page.getByText('No picture could be loaded').waitFor();
  await page.getByLabel('file for a rock').setInputFiles(inRoot('package.json'));
  await page.getByText('That file is no picture').waitFor();
});

test('each game keeps its own colours', async (context) => {
  const { page } = await visit(context, 'embed.html');
  await page.locator('#colors [name=red]').fill('#102030');
  await choose(page, 'Uno');
  assert.doesNotMatch(await snippetOf(page), /#102030/);
  await choose(page, 'Simon');
  assert.match(await snippetOf(page), /--arcade-red: #102030/);
});

test('Uno snippets with different rules store their matches apart', async (context) => {
  const { page } = await visit(context, 'embed.html?game=uno');
  const slot = async () => /storage="(.*?)"/.exec(await snippetOf(page))?.[1];
  await field(page, 'players').fill('');
  const slots = [await slot()];
  for (const mix of ['party', 'house-1']) {
    await page.locator(`[name=mix][value=${mix}]`).check();
    slots.push(await slot());
  }
  assert.equal(new Set(slots).size, 3);
  await choose(page, 'Neon');
  assert.equal(await slot(), slots[2]);
  await page.getByLabel('Store nothing').check();
  assert.equal(await slot(), 'none');
});

test('a reload keeps every choice, and Start over none', async (context) => {
  const { page } = await visit(context, 'embed.html?game=uno');
  const plain = await snippetOf(page);
  await field(page, 'players').fill('Di, Ed:easy');
  await page.locator('[name=mix][value=party]').check();
  for (const name of ['Neon', 'Dark', 'Español']) await choose(page, name);
  await page.getByLabel('Start muted').check();
  await page.getByLabel('Felt').fill('#102030');
  const chosen = await snippetOf(page);

  await page.reload();
  assert.equal(await snippetOf(page), chosen);
  assert.ok(await page.locator('[name=mix][value=party]').isChecked());
  await button(page, 'Start over').click();
  assert.equal(await snippetOf(page), plain);
  assert.ok(await page.locator('[name=mix][value=classic]').isChecked());
});

test('no game’s form scrolls sideways at 320 px', async (context) => {
  const { page } = await visit(context, 'embed.html', PHONE);
  for (const game of ['Simon', 'Space Debris', 'Uno']) {
    await choose(page, game);
    if (game === 'Uno') await page.getByRole('button', { name: 'Customise' }).click();
    assert.equal(await overflowOf(page), 0, game);
  }
});
