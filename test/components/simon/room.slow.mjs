import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createRandom, nextFraction } from '../../../dist/kit/rules.js';
import { laggingProxy } from '../../server/lag.mjs';
import { startServer } from '../../server/server-process.mjs';
import { axeViolations } from '../../support/axe.mjs';
import { launchBrowser, openPage } from '../../support/browser.mjs';
import { startSite } from '../../support/site.mjs';
import { button, giveName, PHONE } from '../online/screens.mjs';

const [server, site, browser] = await Promise.all([
  startServer({ config: { limits: { standInSeconds: 120 } } }),
  startSite(),
  launchBrowser(),
]);
after(() => Promise.all([server.stop(), site.close(), browser.close()]));

/** Keeps in `flashes` the pads that have lit since the page loaded, or since it was emptied. */
function watchPads() {
  window.flashes = [];
  let before;
  const observer = new MutationObserver(() => {
    const lit = document.querySelector('simon-board').shadowRoot.querySelector('[part~=lit]');
    if (lit && lit !== before) window.flashes.push(lit.part.contains('red') ? 'red' : 'blue');
    before = lit;
  });
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    if (this.matches('simon-board'))
      observer.observe(root, { subtree: true, attributes: true, childList: true });
    return root;
  };
}

async function openScreen(context, device) {
  const opened = await openPage(context, browser, { reducedMotion: 'reduce', ...device });
  opened.page.setDefaultTimeout(60_000);
  await opened.page.addInitScript(watchPads);
  return opened;
}

const takeFlashes = (page) => page.evaluate(() => window.flashes.splice(0));
const other = (pad) => (pad === 'red' ? 'blue' : 'red');

/** Presses what this screen has shown, or the first `count` of it. Gives what it has shown. */
async function answer(page, { count, change = (pad) => pad } = {}) {
  await page.locator('[part~=red]:enabled').waitFor();
  const pads = await takeFlashes(page);
  await page.locator('simon-board').evaluate((board) => board.focus());
  for (const pad of pads.slice(0, count)) await page.keyboard.press(change(pad)[0]);
  return pads;
}

test(
  'a party is played through lag, a stall and two reloads',
  { timeout: 200_000 },
  async (context) => {
    const random = createRandom('network');
    let heldUntil = 0;
    const delayMs = () => Math.max(45 + 60 * nextFraction(random), heldUntil - Date.now());
    // Bo has the classic scripts on another site, at a round trip of 150 ms.
    site.pages['/bo.html'] = `<!doctype html>
    <script src="/dist/standalone/simon.js"></script>
    <script src="/dist/standalone/online.js"></script>
    <arcade-room game="simon" server="${await laggingProxy(server.url, delayMs)}">
      <simon-board></simon-board>
    </arcade-room>`;
    const screens = await Promise.all([PHONE, PHONE, {}].map((each) => openScreen(context, each)));
    const [ann, bo, big] = screens.map(({ page }) => page);

    await ann.goto(server.url);
    await ann.getByRole('link', { name: 'Play online: Simon' }).click();
    await button(ann, 'Play online').click();
    await giveName(ann, 'Ann');
    const link = await ann.getByLabel('Link to this room', { exact: true }).inputValue();
    await bo.goto(site.url(`/bo.html${new URL(link).search}`));
    await giveName(bo, 'Bo');
    await big.goto(link.replace('simon-room', 'simon-watch'));
    await ann.getByRole('radio', { name: 'Classic' }).check();
    await ann.getByLabel('Turn timer').selectOption('120');
    for (const page of [bo, big]) await page.getByText('Mode: Classic').waitFor();
    await button(ann, 'Start').click();

    /** Bo sees the same as the others, whatever has happened to him meanwhile. */
    async function playRound(meanwhile) {
      const [pads] = await Promise.all([answer(ann), meanwhile?.()]);
      await big.getByText(/Waiting for .?Bo/).waitFor();
      assert.deepEqual(await takeFlashes(big), pads);
      assert.deepEqual(await answer(bo), pads);
    }
    const flashOnBos = () => bo.waitForFunction(() => window.flashes.length);

    await playRound();
    await playRound(async () => {
      await flashOnBos();
      heldUntil = Date.now() + 3000;
    });
    await playRound(async () => {
      await flashOnBos();
      await bo.reload();
    });
    await playRound(async () => {
      await answer(bo, { count: 2 });
      await bo.reload();
    });
    await Promise.all([answer(ann, { change: other }), answer(bo)]);

    await bo.getByRole('dialog', { name: 'You win!' }).waitFor();
    await big.getByRole('dialog', { name: /Bo.? wins!/ }).waitFor();
    assert.deepEqual(await axeViolations(ann, 'simon-board'), []);
    for (const page of [ann, bo]) await button(page, 'Rematch').click();
    await big.getByRole('heading', { name: 'Get ready' }).waitFor();
    assert.deepEqual(
      screens.flatMap(({ errors, warnings }) => [...errors, ...warnings]),
      [],
    );
  },
);
