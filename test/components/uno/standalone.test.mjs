import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { launchBrowser, openPage } from '../../support/browser.mjs';
import { startSite } from '../../support/site.mjs';

const POSITION = {
  hands: [
    ['red-5', 'red-6'],
    ['red-1', 'wild', 'blue-9'],
  ],
  top: 'red-3',
};

const SCRIPT = '<!doctype html><script src="/dist/standalone/uno.js"></script>';

test('a match is saved, reloaded and finished, and its file opens elsewhere', async (context) => {
  const site = await startSite({
    pages: {
      '/dealt.html': `${SCRIPT}<uno-model players="Ann, Bo" target="0" position='${JSON.stringify(POSITION)}'><uno-table></uno-table></uno-model>`,
      '/menu.html': `${SCRIPT}<uno-table></uno-table>`,
    },
    headers: {
      'content-security-policy':
        "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
    },
  });
  const browser = await launchBrowser();
  const home = await openPage(context, browser, { reducedMotion: 'reduce' });
  const away = await openPage(context, browser, { reducedMotion: 'reduce' });
  context.after(() => Promise.all([browser.close(), site.close()]));

  async function press({ page }, ...names) {
    for (const name of names) await page.getByRole('button', { name, exact: true }).click();
  }
  async function finish(visit) {
    await visit.page.getByRole('dialog', { name: 'Bo’s turn' }).waitFor();
    assert.equal(await visit.page.locator('[part=hand] button').count(), 0);
    await press(visit, 'Show my cards', 'red 1', 'Show my cards', 'red 6');
    const result = visit.page.getByRole('dialog', { name: 'Ann wins the match!' });
    assert.match(await result.innerText(), /59 points/);
    assert.deepEqual(visit.errors, []);
  }

  await home.page.goto(site.url('/dealt.html'));
  await press(home, 'Show my cards', 'UNO!', 'red 5', 'Show my cards', 'Menu');
  const [download] = await Promise.all([home.page.waitForEvent('download'), press(home, 'Save')]);
  const buffer = await readFile(await download.path());
  assert.equal(download.suggestedFilename(), 'uno-save.json');

  await home.page.reload();
  await home.page.getByRole('dialog', { name: 'Bo’s turn' }).waitFor();
  await home.page.goto(site.url('/menu.html'));
  await press(home, 'Continue');
  await finish(home);

  await away.page.goto(site.url('/menu.html'));
  const [chooser] = await Promise.all([away.page.waitForEvent('filechooser'), press(away, 'Load')]);
  await chooser.setFiles({ name: 'uno-save.json', mimeType: 'application/json', buffer });
  await finish(away);
});
