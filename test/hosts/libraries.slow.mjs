// Pages whose other scripts change the platform, or the game's own DOM.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ALL_VIEWS, KIT, playAll, script, startHost, VIEWS } from './pages.mjs';

const { visit } = await startHost();

const ZONE = script('/node_modules/zone.js/bundles/zone.umd.js');

const MODELS = { simon: '', debris: '', uno: 'players="Ann, Bo:easy" seed="1"' };

for (const [game, tag] of Object.entries(VIEWS)) {
  test(`with zone.js, ${game} starts, pauses and resumes by every way`, async (t) => {
    const { page, errors } = await visit(
      t,
      `${ZONE}${KIT}<input><button id="toggle">Toggle</button>
      <${game}-model ${MODELS[game]}><${tag}></${tag}></${game}-model>
      <script>
        const view = document.querySelector('${tag}');
        const changes = [];
        let paused = false;
        view.parentNode.addEventListener('${game}-state', ({ detail }) => {
          const now = !!detail.paused || detail.phase === 'paused';
          if (now !== paused) changes.push((paused = now));
        });
        toggle.addEventListener('click', () => (paused ? view.resume() : view.pause()));
      </script>`,
    );
    assert.equal(await page.evaluate(() => Promise.name), 'ZoneAwarePromise');
    const button = (name) => page.getByRole('button', { name, exact: true });
    const expected = [];
    async function step(action, paused) {
      await action();
      await button('Resume').waitFor({ state: paused ? 'visible' : 'hidden' });
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      expected.push(paused);
      assert.deepEqual(await page.evaluate('changes'), expected);
    }

    if (game === 'uno') await page.locator(tag).evaluate((view) => view.focus());
    else await button('Start').click();
    await step(() => page.keyboard.press('Escape'), true);
    await step(() => button('Resume').click(), false);
    await step(() => button('Toggle').click(), true);
    await step(() => page.keyboard.press('Enter'), false);
    await step(() => button('Toggle').click(), true);
    await step(() => button('Toggle').click(), false);
    if (game !== 'uno') await step(() => page.locator('body > input').click(), true);
    assert.deepEqual(errors, []);
  });
}

test('a page translator is told to leave the games alone', async (t) => {
  const { page } = await visit(t, `${KIT}${ALL_VIEWS}<uno-scoreboard></uno-scoreboard>`);
  const translated = await page
    .locator('.stage')
    .evaluateAll((stages) => stages.map((stage) => stage.lastElementChild.translate));
  assert.deepEqual(translated, [false, false, false, false]);
});

test('a focus trap that checks the event’s target lets all three play', async (t) => {
  const { page, errors } = await visit(
    t,
    `${KIT}<div id="trap"><button id="first">Close</button>${ALL_VIEWS}</div>
    <script>
      document.addEventListener('focusin', ({ target }) => trap.contains(target) || first.focus());
    </script>`,
  );
  await playAll(page);
  assert.deepEqual(errors, []);
});

test('after a library that patches arrays, the manual’s repair lets all three play', async (t) => {
  const { page, errors } = await visit(
    t,
    `<script>const nativeFrom = Array.from;</script>
    <script>
      Array.from = (list) => [].slice.call(list);
      Array.prototype.toJSON = function () { return '[' + this.join() + ']'; };
    </script>
    <script>Array.from = nativeFrom; delete Array.prototype.toJSON;</script>${KIT}${ALL_VIEWS}`,
  );
  await playAll(page);
  assert.deepEqual(errors, []);
});
