import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rolldown } from 'rolldown';
import { inRoot } from '../../scripts/lib/project.mjs';
import { playAll, startHost, VIEWS } from './pages.mjs';

const { publish, visit } = await startHost();
const games = Object.keys(VIEWS);

/** Bundles a team's code apart from all else, with a Lit and a kit of its own. */
async function bundle(code, protocol = 1) {
  const plugin = {
    name: 'team',
    resolveId: (id) => (id === 'team' ? id : null),
    load: (id) => (id === 'team' ? code : null),
    transform: (source) => source.replace('const PROTOCOL = 1;', `const PROTOCOL = ${protocol};`),
  };
  const build = await rolldown({ input: 'team', platform: 'browser', plugins: [plugin] });
  const { output } = await build.generate({ format: 'iife' });
  await build.close();
  return publish(output[0].code, { extension: 'js' });
}

const built = (path) => JSON.stringify(inRoot('dist/components', path));
const viewCode = games.map((game) => `import ${built(`${game}/view.js`)};`).join('');
const modelCode = games
  .map(
    (game) => `import * as ${game} from ${built(`${game}/${game}-model.js`)};
      customElements.define('${game}-model', Object.values(${game})[0]);`,
  )
  .join('');

const [views, models] = [await bundle(viewCode), await bundle(modelCode)];

// A view in a model, one that names its model, and one that makes its own.
const MARKUP = `<simon-model><simon-board></simon-board></simon-model>
  <debris-field channel="run"></debris-field><debris-model id="run"></debris-model>
  <uno-table></uno-table>`;

async function load(t, urls, between) {
  const opened = await visit(t, MARKUP);
  await opened.page.addScriptTag({ url: urls[0] });
  await between?.(opened.page);
  await opened.page.addScriptTag({ url: urls[1] });
  return opened;
}

test('views wait for models from a bundle that comes later, and play on them', async (t) => {
  const { page, errors, warnings } = await load(t, [views, models], async (page) => {
    assert.equal(await page.getByText('Waiting for the game').count(), 3);
  });
  await playAll(page);
  assert.deepEqual([errors, warnings], [[], []]);
});

test('views play on models from a bundle that came first', async (t) => {
  const { page, errors, warnings } = await load(t, [models, views]);
  await playAll(page);
  assert.deepEqual([errors, warnings], [[], []]);
});

test('a view finds the model around it before that is upgraded', async (t) => {
  const nested = games.map((game) => `<${game}-model><${VIEWS[game]}></${game}-model>`);
  const { page } = await visit(t, nested.join(''));
  for (const url of [views, models]) await page.addScriptTag({ url });
  assert.equal(await page.locator('simon-model, debris-model, uno-model').count(), 3);
  assert.equal(await page.getByRole('button', { name: 'Mute' }).count(), 3);
});

for (const [newer, pair] of [
  ['views', [await bundle(viewCode, 2), models]],
  ['models', [views, await bundle(modelCode, 2)]],
]) {
  for (const [first, urls] of Object.entries({ views: pair, models: pair.toReversed() })) {
    test(`${newer} of a newer protocol, ${first} first: each view says so`, async (t) => {
      const { page, errors } = await load(t, urls);
      const alerts = page.getByRole('alert').filter({ hasText: 'different protocol versions' });
      assert.equal(await alerts.count(), 3);
      assert.equal(await page.getByRole('button').count(), 0);
      assert.deepEqual(errors, []);
    });
  }
}
