import assert from 'node:assert/strict';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inRoot } from '../../scripts/lib/project.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

const PARTY = '<simon-model players="Ann, Bo"><simon-board></simon-board></simon-model>';

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** A page that is opened from disk, with these files beside it. `add` puts another there. */
async function openFromDisk(test, file, body, ...others) {
  const folder = await mkdtemp(join(tmpdir(), 'add-ons-'));
  test.after(() => rm(folder, { recursive: true }));
  const add = (name) => copyFile(inRoot('dist/standalone', name), join(folder, name));
  await Promise.all([file, ...others].map(add));
  await writeFile(
    join(folder, 'page.html'),
    `<!doctype html><script src="${file}"></script>${body}`,
  );
  const opened = await openPage(test, browser);
  await opened.page.goto(pathToFileURL(join(folder, 'page.html')).href);
  return { ...opened, add };
}

it('a game for one needs no add-on', async (test) => {
  const body = '<simon-board></simon-board><debris-field></debris-field>';
  const { page, errors, warnings } = await openFromDisk(test, 'arcade.js', body);
  await page.getByRole('button', { name: 'Start' }).nth(1).waitFor();
  assert.deepEqual([await page.locator('script').count(), errors, warnings], [1, [], []]);
});

it('a missing add-on is named, and Try again finds it on disk', async (test) => {
  const { page, warnings, add } = await openFromDisk(test, 'simon.js', PARTY);
  const retry = page.getByRole('button', { name: 'Try again' });
  await retry.waitFor();
  assert.match(warnings.join(), /simon-party\.js did not load/);
  await add('simon-party.js');
  await retry.click();
  await page.locator('[part~=player]').nth(1).waitFor();
});

it('Debris fetches its add-on for a team', async (test) => {
  const team = '<debris-model players="Ann, Bo"><debris-field></debris-field></debris-model>';
  const { page, errors } = await openFromDisk(test, 'debris.js', team, 'debris-team.js');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.locator('[part~=player]').nth(1).waitFor();
  assert.deepEqual([await page.locator('script').count(), errors], [2, []]);
});

for (const [how, policy, files] of [
  ['is fetched with the nonce of its game', '', ['simon']],
  ['can be put on the page', "require-trusted-types-for 'script'", ['simon', 'simon-party']],
]) {
  it(`under a strict policy, an add-on ${how}`, async (test) => {
    const tags = files.map(
      (name) => `<script nonce="abc" src="/dist/standalone/${name}.js"></script>`,
    );
    const site = await startSite({
      pages: { '/page.html': `<!doctype html>${tags.join('')}${PARTY}` },
      headers: {
        'content-security-policy': `default-src 'none'; script-src 'nonce-abc'; ${policy}`,
      },
    });
    test.after(() => site.close());
    const { page, errors } = await openPage(test, browser);
    await page.goto(site.url('/page.html'));
    await page.locator('[part~=player]').nth(1).waitFor();
    assert.deepEqual([await page.locator('script').count(), errors], [2, []]);
  });
}
