import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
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
  'uno-uno-table--choosing-a-colour': /Choose a colour/,
  'uno-uno-table--ten-players': /Ida/,
  'uno-uno-table--match-over': /wins the match/,
};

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
      const stage = page.locator('#storybook-root [part~=stage]').first();
      const shown = await stage.textContent();

      assert.deepEqual(errors, []);
      assert.doesNotMatch(shown, /Waiting for the game/);
      assert.match(shown, SHOWN[entry.id] ?? /\S/);
      assert.deepEqual(await axeViolations(page, '#storybook-root'), []);
    });
  }

  for (const { tagName, attributes, events = [], cssParts = [] } of readElements()) {
    await suite.test(`<${tagName}> has a docs page from the manifest`, async (context) => {
      const entry = entries.find(({ type, title }) => type === 'docs' && title.endsWith(tagName));
      const { page, errors } = await open(context, entry);
      await page.locator('[part~=stage]').first().waitFor();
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
