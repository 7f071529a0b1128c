import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { UNO_MIXES } from '../../dist/channels/index.js';
import { readElements } from '../../scripts/lib/elements.mjs';
import { inRoot, readJson, root } from '../../scripts/lib/project.mjs';
import { axeViolations } from '../support/axe.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

/** What the view of a story that is named for a state must show. */
const SHOWN = {
  'simon-simon-board--lost': /You lose/,
  'simon-simon-board--message-decoded': /Simon says: SOS/i,
  'space-debris-debris-field--late-level': /Level 8 of 10/,
  'space-debris-debris-field--paused': /Resume/,
  'uno-uno-table--stack-of-18': /draw 18/,
  'uno-uno-table--challenge': /A bluff/,
  'uno-uno-table--new-game': /Customise/,
  'uno-uno-table--choosing-a-colour': /Choose a colour/,
  'uno-uno-table--ten-players': /Ida/,
  'uno-uno-table--match-over': /wins the match/,
};

/** A view has a stage, which a lobby hides, and a form of rules is as plain as its words. */
const DRAWN = ':is([part~=stage], .form, .rules):visible';

function runTool(name, args) {
  const folder = inRoot('node_modules', name);
  const { bin } = readJson(join(folder, 'package.json'));
  const program = join(folder, bin.tsc ?? bin);
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    cwd: root,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout + stderr);
}

test('the stories pass the type check', () => runTool('typescript', ['-p', 'stories']));

test('Storybook', async (suite) => {
  const folder = mkdtempSync(join(tmpdir(), 'storybook-'));
  suite.after(() => rmSync(folder, { recursive: true }));
  runTool('storybook', ['build', '-c', '.config/storybook', '-o', folder, '--quiet']);
  const entries = Object.values(readJson(join(folder, 'index.json')).entries);
  const site = await startSite({ folder });
  const browser = await launchBrowser();
  suite.after(() => Promise.all([browser.close(), site.close()]));

  async function open(context, { id, type }) {
    // axe would judge the contrast of whatever is fading in.
    const opened = await openPage(context, browser, { reducedMotion: 'reduce' });
    // The accessibility panel's own axe must not run at the same time as this suite's.
    const query = `id=${id}&viewMode=${type}&globals=a11y.manual:!true`;
    await opened.page.goto(site.url(`/iframe.html?${query}`));
    return opened;
  }

  await suite.test('has every story that this suite knows by name', () => {
    const missing = Object.keys(SHOWN).filter((id) => !entries.some((entry) => entry.id === id));
    assert.deepEqual(missing, []);
  });

  for (const entry of entries.filter(({ type }) => type === 'story')) {
    await suite.test(`${entry.title}: ${entry.name}`, async (context) => {
      const { page, errors } = await open(context, entry);
      await page.waitForFunction(
        () => window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished',
      );
      const shown = await page.locator(`#storybook-root ${DRAWN}`).first().textContent();

      assert.deepEqual(errors, []);
      assert.doesNotMatch(shown, /Waiting for the game/);
      assert.match(shown, SHOWN[entry.id] ?? /\S/);
      assert.deepEqual(await axeViolations(page, '#storybook-root'), []);
    });
  }

  for (const [id, updatedArgs, shown] of [
    ['simon-simon-board--message-decoded', { message: 'OSO' }, /Round\s*1\d/i],
    ['space-debris-debris-field--paused', { lives: 7 }, /Resume/],
    ['uno-uno-table--match-over', { rules: 'house-3' }, /wins the match/],
    ['uno-uno-table--stack-of-18', { target: 100 }, /draw 18/],
    ['uno-uno-table--choosing-a-colour', { 'jump-in': 'true' }, /Choose a colour/],
  ]) {
    await suite.test(`${id} is staged again when a model's option changes`, async (context) => {
      const { page, errors } = await open(context, { id, type: 'story' });
      await page.locator('[part~=stage]').waitFor();
      await page.evaluate(
        (update) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', update),
        { storyId: id, updatedArgs },
      );
      const [[name, value]] = Object.entries(updatedArgs);
      await page.locator(`[${name}="${value}"] [part~=stage]`, { hasText: shown }).waitFor();
      assert.deepEqual(errors, []);
    });
  }

  await suite.test(
    "uno-table's Docs page shows the form and the picker, from its top",
    async (context) => {
      const { page } = await open(context, { id: 'uno-uno-table--docs', type: 'docs' });
      for (const id of ['uno-uno-table--new-game', 'uno-uno-table--choosing-a-colour']) {
        await page.locator(`#story--${id} [part~=stage]`, { hasText: SHOWN[id] }).waitFor();
      }
      assert.equal(await page.evaluate(() => scrollY), 0);
    },
  );

  await suite.test('has a story for every named mix', () => {
    const ids = entries.map(({ id }) => id);
    const missing = Object.keys(UNO_MIXES).filter(
      (name) => !ids.includes(`uno-uno-model--${name}`),
    );
    assert.deepEqual(missing, []);
  });

  for (const { tagName, attributes, events = [], cssParts = [] } of readElements()) {
    await suite.test(`<${tagName}> has a docs page from the manifest`, async (context) => {
      const entry = entries.find(({ type, title }) => type === 'docs' && title.endsWith(tagName));
      const { page, errors } = await open(context, entry);
      await page.locator(`.page ${DRAWN}`).first().waitFor();
      const firstCells = page.locator('.docblock-argstable td:first-child');
      await firstCells.first().waitFor();
      const listed = await firstCells.allTextContents();

      const missing = [...attributes, ...events, ...cssParts].filter(
        ({ name }) => !listed.includes(name),
      );
      assert.deepEqual(missing, []);
      assert.deepEqual(errors, []);
    });
  }
});
