import assert from 'node:assert/strict';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inRoot } from '../../../scripts/lib/project.mjs';
import { launchBrowser, openPage } from '../../support/browser.mjs';

test('one script and one tag play Simon on a file: page', async (context) => {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-'));
  await copyFile(inRoot('dist/standalone/simon.js'), join(folder, 'simon.js'));
  await writeFile(
    join(folder, 'index.html'),
    '<script src="simon.js"></script><simon-board></simon-board>',
  );
  const browser = await launchBrowser();
  const { page, errors } = await openPage(context, browser);
  context.after(() => browser.close().then(() => rm(folder, { recursive: true })));
  await page.clock.install({ time: 0 });
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  await page.clock.pauseAt(600_000);
  const result = page.evaluate(
    () => new Promise((heard) => addEventListener('game-over', ({ detail }) => heard(detail))),
  );
  const button = (name) => page.getByRole('button', { name });

  await button('Start').click();
  await page.clock.runFor(700);
  const lit = await page.locator('[part~=lit]').getAttribute('aria-label');
  await page.clock.runFor(2000);
  await button(lit).click();
  await page.clock.runFor(4000);
  await button(lit === 'Red' ? 'Blue' : 'Red').click();

  assert.equal((await result).score, 1);
  assert.ok(await page.getByRole('heading', { name: 'You lose' }).isVisible());
  assert.deepEqual(errors, []);
});
