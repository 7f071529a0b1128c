// The built scripts on an embedder's page: shared links and files, and a game from outside.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { createSimon, createUno, createUnoBot, verify } from 'arcade-elements/models';
import { replayFromLink, replayToLink } from 'arcade-elements/replay';
import { build } from 'esbuild';
import { inRoot, readJson } from '../../../scripts/lib/project.mjs';
import { axeViolations } from '../../support/axe.mjs';
import { launchBrowser, openPage } from '../../support/browser.mjs';
import { startSite } from '../../support/site.mjs';

const fixture = (name) => inRoot(`test/fixtures/replays/${name}.json`);
const scripts = (...names) =>
  names.map((name) => `<script src="/dist/standalone/${name}.js"></script>`).join('');
const pageOf = (body) => `<!doctype html><html lang="en"><title>Game</title><main>${body}</main>`;
const button = (page, name) => page.getByRole('button', { name, exact: true });

describe('replay.js on a page', () => {
  let browser, site;
  before(async () => ([browser, site] = await Promise.all([launchBrowser(), startSite()])));
  after(() => Promise.all([browser.close(), site.close()]));

  async function open(test, body, { fragment = '', headers, ...options } = {}) {
    site.pages['/game.html'] = { body: pageOf(body), headers };
    const opened = await openPage(test, browser, options);
    await opened.page.goto(site.url(`/game.html${fragment}`));
    return opened;
  }

  const fragmentOf = async (name) =>
    new URL(await replayToLink(readJson(fixture(name)), site.url())).hash;

  it('takes a game from its end screen to a friend, under a strict CSP', async (test) => {
    const { page, errors } = await open(
      test,
      `${scripts('replay', 'simon')}<simon-model seed="7"><simon-board></simon-board></simon-model>`,
      {
        permissions: ['clipboard-read', 'clipboard-write'],
        headers: { 'content-security-policy': "default-src 'self'" },
      },
    );
    const model = createSimon({ seed: 7 });
    model.send({ type: 'start' });
    while (!model.view().lit) model.advance(model.wakeInMs());
    await button(page, 'Start').click();
    await page.getByText('Your turn', { exact: true }).first().waitFor();
    await page.keyboard.press(model.view().lit === 'red' ? 'b' : 'r');
    await button(page, 'Share').click();
    await page.getByLabel('Your name').fill(' Zoë <b>&R ');
    await button(page, 'Copy link').click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save file').click(),
    ]);
    const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
    assert.equal(download.suggestedFilename(), 'simon-replay.json');
    assert.deepEqual(await replayFromLink(link), file);
    assert.equal(verify(file).ok, true);

    const friend = await openPage(test, browser);
    await friend.page.goto(link);
    const card = friend.page.getByRole('dialog', { name: /^.Zoë <b>&R.’s run$/ });
    assert.match(await card.innerText(), /Score to beat\s+0/);
    await button(card, 'Watch replay').click();
    await button(friend.page, 'Watch again').waitFor();
    await friend.page.keyboard.press('Escape');
    await friend.page.locator('arcade-replay').waitFor({ state: 'detached' });
    assert.equal(friend.page.url(), site.url('/game.html'));
    assert.equal(await friend.page.evaluate(() => localStorage.length), 0);
    assert.deepEqual([...errors, ...friend.errors], []);
  });

  it("opens a link in the page's own player, with views that come later", async (test) => {
    const body = `${scripts('replay')}<arcade-replay></arcade-replay>`;
    const { page } = await open(test, body, { fragment: await fragmentOf('uno-party') });
    await page.getByRole('alert').getByText('a game that this page does not have').waitFor();
    await page.addScriptTag({ url: '/dist/standalone/arcade.js' });
    await page.getByRole('dialog', { name: 'A shared match' }).getByText('Won by').waitFor();
    await button(page, 'Watch replay').click();
    await page.locator('uno-table [part~=hand]').waitFor();
    await page.evaluate((hash) => (location.hash = hash), await fragmentOf('debris-normal'));
    await page.getByRole('dialog', { name: 'A shared run' }).waitFor();
    assert.equal(await page.locator('arcade-replay').count(), 1);
  });

  it('opens a link on a card, from which Enter races the run', async (test) => {
    const body = `${scripts('debris', 'replay')}<debris-field></debris-field>`;
    const fragment = await fragmentOf('debris-normal');
    const { page } = await open(test, body, { fragment, reducedMotion: 'reduce' });
    const { score } = verify(readJson(fixture('debris-normal'))).result;
    await page.getByText(`Score to beat ${score.toLocaleString('en')}`).waitFor();
    assert.deepEqual(await axeViolations(page, 'debris-field'), []);
    await page.keyboard.press('Enter');
    await page.locator('[part=ghost-score]').waitFor();
    await button(page, 'Back to the replay').click();
    assert.equal(await page.locator('[part=link-card]').count(), 0);
  });

  it("leads from the card to the page's own game, where there are no races", async (test) => {
    const body = `${scripts('simon', 'replay')}<simon-board></simon-board>`;
    const { page } = await open(test, body, { fragment: await fragmentOf('simon-morse') });
    await button(page, 'Try to beat it').click();
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    assert.equal(page.url(), site.url('/game.html'));
  });

  it('leaves the keys to the page while the player is out of sight', async (test) => {
    const player = '<arcade-replay src="/test/fixtures/replays/simon-morse.json"></arcade-replay>';
    const body = `${scripts('simon', 'replay')}${player}<div style="height: 9000px"></div>`;
    const { page } = await open(test, body);
    await button(page, 'Play').focus();
    await page.evaluate(() => scrollTo(0, 3000));
    await page.locator('arcade-replay [role=group]:focus').waitFor();
    await page.keyboard.press('Space');
    await page.waitForFunction(() => scrollY > 3000);
    await page.keyboard.press('End');
    await page.waitForFunction(() => scrollY > 8000);
    const stands = await page
      .locator('arcade-replay')
      .evaluate((it) => [it.paused, it.currentTime]);
    assert.deepEqual(stands, [true, 0]);
  });

  it('fetches the end screen at the first press, and plays on if it never comes', async (test) => {
    const body = `<script type="module" src="/dist/cdn/loader.js"></script>
      <simon-model message="T"><simon-board></simon-board></simon-model>`;
    const { page } = await open(test, body);
    await button(page, 'Start').waitFor();
    await page.route('**/endings-*', (route) => route.abort());
    async function lose() {
      await button(page, 'Start').click();
      await page.getByRole('heading', { name: 'Your turn' }).waitFor();
      await button(page, 'Red').click();
    }
    await lose();
    await page.getByRole('status').getByText('You lose · Score 0').waitFor();
    await page.getByRole('alert').getByRole('button', { name: 'Try again' }).waitFor();
    await page.unrouteAll();
    await lose();
    await page.getByRole('dialog', { name: 'You lose' }).waitFor();
  });

  it('says that a link was cut short, over a page with no game in sight', async (test) => {
    const fragment = (await fragmentOf('debris-normal')).slice(0, 500);
    const { page, warnings } = await open(test, scripts('debris', 'replay'), { fragment });
    await page.getByRole('alert').getByText('a part of it is missing').waitFor();
    assert.match(warnings.join(), /cut short/);
    assert.deepEqual(await axeViolations(page, 'dialog'), []);
    await button(page, 'Close').click();
    assert.equal(await page.locator('dialog').count(), 0);
  });

  it('passes axe, in the light and in the dark', async (test) => {
    const names = ['simon-morse', 'debris-normal', 'uno-party'];
    const players = names.map(
      (name) =>
        `<arcade-replay closable src="/test/fixtures/replays/${name}.json"></arcade-replay>`,
    );
    const { page } = await open(test, scripts('arcade', 'replay') + players.join(''));
    await button(page, 'Play').nth(2).waitFor();
    await button(page, 'Share').last().click();
    await button(page, 'Copy link').waitFor();
    for (const scheme of ['light', 'dark']) {
      await page.evaluate(
        (scheme) => (document.documentElement.style.colorScheme = scheme),
        scheme,
      );
      assert.deepEqual(await axeViolations(page, 'arcade-replay'), []);
    }
  });

  it('shows a match to views that bring no model', async (test) => {
    const players = [{ name: 'Ann' }, { name: 'Bo' }];
    const model = createUno({ seed: 1, players, target: 0 });
    const bot = createUnoBot('normal', { seed: 1 });
    while (!model.result()) model.send(bot(model.view(model.view().turn)));
    site.pages['/match.json'] = JSON.stringify(model.replay());
    const { page } = await open(
      test,
      `<script type="module" src="/demo/kit/uno-view.js"></script>${scripts('replay')}
      <arcade-replay src="/match.json"><uno-table></uno-table></arcade-replay>`,
    );
    await page.getByRole('slider').press('End');
    const winner = players[model.result().winner].name;
    await page.getByRole('heading', { name: winner }).waitFor();
  });

  it('plays a game from outside the kit, by moves and with no hands', async (test) => {
    const { outputFiles } = await build({
      entryPoints: [inRoot('examples/four-in-a-row/index.ts')],
      bundle: true,
      minify: true,
      write: false,
    });
    site.pages['/four.js'] = outputFiles[0].text;
    const { page, errors } = await open(
      test,
      `${scripts('replay')}<script src="/four.js"></script>
      <four-in-a-row-model><four-in-a-row-board autofocus></four-in-a-row-board></four-in-a-row-model>`,
    );
    await page.getByText('Red to play').first().waitFor();
    await page.keyboard.type('1212121');
    await button(page, 'Share').click();
    await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
    const player = page.locator('arcade-replay');
    await player.getByText('Won by').waitFor();
    await button(player, 'Watch replay').click();
    await player.getByRole('slider').press('End');
    await player.getByRole('slider').press('ArrowLeft');
    await page.locator('[aria-valuetext="Move 6 of 7"]').waitFor();
    assert.equal(await player.locator('.disc').count(), 6);
    assert.equal(await player.getByRole('combobox').count(), 1);
    assert.deepEqual(errors, []);
  });

  it("opens files, links and samples on the demo's page", async (test) => {
    const { page, errors } = await openPage(test, browser);
    await page.goto(site.url('/demo/replay.html'));
    await page.getByLabel('A replay file').setInputFiles(fixture('uno-party'));
    await page.locator('uno-table').waitFor();
    await page.getByLabel('A shared link').fill(site.url(await fragmentOf('simon-morse')));
    await button(page, 'Open').click();
    await page.locator('simon-board').waitFor();
    for (const [name, tag] of [
      ['Space Debris', 'debris-field'],
      ['Uno', 'uno-table'],
      ['Simon', 'simon-board'],
    ]) {
      await button(page, name).click();
      await page.locator(tag).waitFor();
    }
    assert.deepEqual(errors, []);
  });
});
