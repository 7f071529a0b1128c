import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inRoot, packageJson } from '../../scripts/lib/project.mjs';
import { ALL_VIEWS, KIT, playAll, script, startHost, VIEWS } from './pages.mjs';

const { publish, visit } = await startHost();

const definitions = (page) =>
  page.evaluateHandle(
    (tags) => tags.map((tag) => customElements.get(tag)),
    Object.entries(VIEWS).flatMap(([game, tag]) => [tag, `${game}-model`]),
  );

test('the kit loads twice, and beside each game’s own file, with no complaint', async (t) => {
  const singles = Object.keys(VIEWS).map((game) => script(`/dist/standalone/${game}.js`));
  const { page, errors, warnings } = await visit(t, singles.join('') + KIT + KIT + ALL_VIEWS);
  await playAll(page);
  assert.deepEqual([errors, warnings], [[], []]);
});

test('another version warns once, and the first definitions stay', async (t) => {
  const { version } = packageJson;
  const code = readFileSync(inRoot('dist/standalone/arcade.js'), 'utf8');
  const newer = publish(code.replaceAll(version, '99.0.0'), { extension: 'js' });
  const { page, errors, warnings } = await visit(t, KIT + ALL_VIEWS);
  const before = await definitions(page);
  await page.addScriptTag({ url: newer });

  const areSame = ([a, b]) => a.every((element, index) => element && element === b[index]);
  assert.ok(await page.evaluate(areSame, [before, await definitions(page)]));
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], new RegExp(`99\\.0\\.0.*already defined, by version ${version}`));
  assert.deepEqual(errors, []);
});

test('properties that are set before the kit loads take effect', async (t) => {
  const { page, errors, warnings } = await visit(
    t,
    `${ALL_VIEWS}<uno-scoreboard></uno-scoreboard>
    <simon-model></simon-model><debris-model></debris-model><uno-model></uno-model>`,
  );
  await page.evaluate((views) => {
    const set = (tag, properties) => Object.assign(document.querySelector(tag), properties);
    const channels = {
      simon: set('simon-model', { mode: 'classic' }),
      debris: set('debris-model', { levels: 3 }),
      uno: set('uno-model', { players: [{ name: 'Ann' }, { name: 'Bo' }], rules: 'house-2' }),
    };
    window.states = {};
    for (const [game, channel] of Object.entries(channels)) {
      set(views[game], { channel, muted: true, strings: { mute: 'Hush' } });
      channel.addEventListener(`${game}-state`, ({ detail }) => (window.states[game] = detail));
    }
    set('uno-scoreboard', { channel: channels.uno });
    set('uno-table', { seat: 1 });
  }, VIEWS);
  await page.addScriptTag({ url: '/dist/standalone/arcade.js' });

  const { simon, debris, uno } = await page.evaluate(() => window.states);
  assert.deepEqual([simon.mode, debris.levels, uno.rules], ['classic', 3, 'house-2']);
  assert.equal(await page.getByRole('button', { name: 'Hush', pressed: true }).count(), 3);
  assert.equal(await page.getByRole('toolbar', { name: /Bo/ }).count(), 1);
  assert.equal(await page.locator('uno-scoreboard').getByRole('rowheader').count(), 2);
  assert.equal(await page.locator('simon-model, debris-model, uno-model').count(), 3);
  assert.deepEqual([errors, warnings], [[], []]);
});
