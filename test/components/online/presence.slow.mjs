// Real pages that go away, stop or have the wrong time, in a room on a real server.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { inRoot } from '../../../scripts/lib/project.mjs';
import { temporaryFolder } from '../../package/packing.mjs';
import { host } from '../../server/players.mjs';
import { startServer } from '../../server/server-process.mjs';
import { SECRET, tokenFor } from '../../server/site-tokens.mjs';
import { launchBrowser, openPage } from '../../support/browser.mjs';
import { startSite } from '../../support/site.mjs';
import { button, giveName } from './screens.mjs';

let server, site, browser;

const pageWith = (kit, more = '') => `<!doctype html><title>Room</title>
  <script src="${kit}/uno.js"></script><script src="${kit}/online.js"></script>
  <a href="/elsewhere.html">Elsewhere</a>
  <arcade-room game="uno" server="${server.url}" ${more}><uno-table muted></uno-table></arcade-room>`;

before(async () => {
  [server, site, browser] = await Promise.all([
    startServer({ config: { origins: ['*'], identity: { secret: SECRET } } }),
    startSite({ pages: { '/elsewhere.html': '<!doctype html><title>Elsewhere</title>' } }),
    launchBrowser({ ignoreDefaultArgs: ['--disable-back-forward-cache'] }),
  ]);
  site.pages['/room.html'] = pageWith('/dist/standalone');
});
after(() => Promise.all([server.stop(), site.close(), browser.close()]));

/** Ann is in Node, and Bo on a page. */
async function annAndBo(context, prepare) {
  const ann = await host(server.url);
  const { page } = await openPage(context, browser, { reducedMotion: 'reduce' });
  await prepare?.(page);
  await page.goto(site.url(`/room.html?uno-room=${ann.room.code}`));
  await giveName(page, 'Bo');
  await page.locator('[part=lobby]').waitFor();
  await ann.until(({ seats }) => seats[1]);
  const seesBo = (away) => ann.until(({ seats }) => seats[1].away === away);
  return { ann, page, seesBo };
}

test('a player who follows a link is away, and is back with the Back button', async (context) => {
  const { page, seesBo } = await annAndBo(context);
  await page.evaluate(() => (window.isFromCache = true));
  await page.getByRole('link', { name: 'Elsewhere' }).click();
  await seesBo(true);
  await page.evaluate(() => history.back());
  await seesBo(false);
  // Playwright loses track of a page that the back-forward cache has restored.
  const tools = await page.context().newCDPSession(page);
  const { result } = await tools.send('Runtime.evaluate', { expression: 'window.isFromCache' });
  assert.equal(result.value, true);
});

test('a page that has stopped is away, until it runs again', async (context) => {
  const { page, seesBo } = await annAndBo(context);
  const tools = await page.context().newCDPSession(page);
  await tools.send('Debugger.enable');
  await tools.send('Debugger.pause');
  await seesBo(true);
  await tools.send('Debugger.resume');
  await seesBo(false);
});

test('the timer is right on a clock that is wrong, and is then changed', async (context) => {
  const { ann, page } = await annAndBo(context, (page) =>
    page.addInitScript(() => {
      const { now } = Date;
      window.wrongByMs = 3_600_000;
      Date.now = () => now() + window.wrongByMs;
    }),
  );
  await ann.room.send({ type: 'set-timer', seconds: 600 });
  await ann.room.start();
  for (const wrongByMs of [3_600_000, -86_400_000, 0]) {
    await page.getByRole('timer').waitFor();
    const shown = await page.locator('arcade-room').evaluate(async (room, ms) => {
      window.wrongByMs = ms;
      room.requestUpdate();
      await room.updateComplete;
      return room.shadowRoot.querySelector('[role=timer] b').textContent;
    }, wrongByMs);
    assert.match(shown, /^(5\d\d|60[01]) s$/);
  }
});

test('a signed player joins with no name, and has their picture', async (context) => {
  const ann = await host(server.url);
  const picture = site.url('/ada.svg');
  site.pages['/ada.svg'] = {
    body: '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>',
    headers: { 'content-type': 'image/svg+xml' },
  };
  site.pages['/signed.html'] = pageWith(
    '/dist/standalone',
    `identity="${await tokenFor({ picture })}"`,
  );
  const { page, errors } = await openPage(context, browser);
  await page.goto(site.url(`/signed.html?uno-room=${ann.room.code}`));
  await button(page, 'Join').click();
  await page
    .locator('[part=player]', { hasText: 'Ada' })
    .locator(`img[src="${picture}"]`)
    .waitFor();
  await page.reload();
  await page.getByText('You · Signed in').waitFor();
  assert.deepEqual([ann.room.state.seats.length, errors], [2, []]);
});

test('a page from disk joins by the code, and shows no link to itself', async (context) => {
  const ann = await host(server.url);
  const file = joinPath(temporaryFolder(), 'room.html');
  writeFileSync(file, pageWith(pathToFileURL(inRoot('dist/standalone'))));
  const { page } = await openPage(context, browser);
  await page.goto(pathToFileURL(file).href);
  await button(page, 'Join with a code').click();
  await page.getByLabel('Room code').fill(ann.room.code);
  await giveName(page, 'Bo');
  await page.locator('[part=code]').waitFor();
  assert.equal(await page.locator('[part=qr], .link').count(), 0);
});
