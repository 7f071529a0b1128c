// Hosts that need a real window: its errors, its pop-ups, its screen and its sound.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ALL_VIEWS, KIT, OPENINGS, playAll, startHost, VIEWS } from './pages.mjs';

const { visit } = await startHost();

test('a host whose listeners throw does not stop the games', async (t) => {
  const markup = Object.entries(VIEWS).map(
    ([game, tag]) => `<${game}-model><${tag}></${tag}></${game}-model>
      <script>
        for (const topic of ['join', 'presence', 'intent', 'state', 'status']) {
          addEventListener('${game}-' + topic, () => { throw new Error('${game}') }, true);
        }
      </script>`,
  );
  const { page, errors } = await visit(t, markup.join('') + KIT);
  await playAll(page);
  assert.deepEqual(new Set(errors), new Set(Object.keys(VIEWS)));
});

test('games that are adopted into a pop-up keep their styles, and play there', async (t) => {
  const { page, errors } = await visit(t, KIT + ALL_VIEWS);
  const size = (scope) => scope.locator('simon-board [part~=console]').boundingBox();
  const atHome = await size(page);
  const [popUp] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => {
      const { document: there } = open();
      there.write('<!doctype html><body>');
      there.close();
      there.body.append(...document.body.children);
      // A window in the background gets no frames, and hardly any timers.
      window.setTimeout = window.requestAnimationFrame = () => 0;
    }),
  ]);
  assert.deepEqual(await size(popUp), atHome);
  await playAll(popUp);
  assert.deepEqual(errors, []);
});

test('the field stays sharp on a screen of another density', async (t) => {
  const { page } = await visit(t, `${KIT}<debris-field></debris-field>`);
  const canvas = await page.locator('canvas').elementHandle();
  const devTools = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 1.5]) {
    // Chromium tells media queries of an emulated density only along with a resize.
    const screen = { width: 900 + deviceScaleFactor * 10, height: 700, mobile: false };
    await devTools.send('Emulation.setDeviceMetricsOverride', { ...screen, deviceScaleFactor });
    await page.waitForFunction(
      ([{ width }, expected]) => width === expected,
      [canvas, 800 * deviceScaleFactor],
    );
  }
});

/** Notes every audio context, and each state that it comes to. */
const AUDIO_LEDGER = `<script>
  const contexts = [];
  const states = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
      this.addEventListener('statechange', () => states.push(this.state));
    }
  };
</script>`;

for (const [game, tag] of Object.entries(VIEWS)) {
  test(`${game} has sound only after a gesture, none in silence, and none once removed`, async (t) => {
    const { page } = await visit(t, `${AUDIO_LEDGER}${KIT}<${tag}></${tag}>`);
    const view = page.locator(tag);
    await view.getByRole('button', { name: 'Mute' }).waitFor();
    assert.equal(await page.evaluate('contexts.length'), 0);

    await OPENINGS[game](view);
    await page.waitForFunction('states.includes("running")');
    await view.evaluate((element) => (element.hidden = true));
    await page.waitForFunction('contexts.every(({ state }) => state === "suspended")');

    await view.evaluate((element) => element.remove());
    await page.waitForFunction('contexts.every(({ state }) => state === "closed")');
    assert.equal(await page.evaluate('contexts.length'), 1);
  });
}
