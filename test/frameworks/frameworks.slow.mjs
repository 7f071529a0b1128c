import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { inRoot } from '../../scripts/lib/project.mjs';
import { attempt, pack, run, temporaryFolder } from '../package/packing.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

const APPS = {
  react: { recipe: 'Game.tsx', checker: 'tsc --noEmit -p react' },
  'react-ssr': { recipe: 'Game.tsx', checker: 'tsc --noEmit -p react-ssr' },
  vue: { recipe: 'Game.vue', checker: 'vue-tsc --noEmit -p vue' },
  svelte: { recipe: 'Game.svelte', checker: 'svelte-check --workspace svelte --output machine' },
  // Angular checks no property of a custom element.
  angular: { recipe: 'game.ts', checker: 'ngc -p angular', checksProperties: false },
};

const folder = temporaryFolder();
let browser;

before(async () => {
  const filter = (path) => !['node_modules', 'dist'].includes(basename(path));
  cpSync(inRoot('test/frameworks'), folder, { recursive: true, filter });
  const [{ tarball }] = await Promise.all([
    pack(),
    run(folder, 'npm ci --include=dev --prefer-offline'),
  ]);
  await run(folder, `npm install --no-save --include=dev --prefer-offline "${tarball}"`);
  browser = await launchBrowser();
});
after(() => browser?.close());

/** Builds all the apps, and renders the server's page into its HTML file. */
async function buildSite(mode) {
  const vite = (args) => run(folder, `npx vite build --mode ${mode} ${args}`, { NODE_ENV: mode });
  await vite(`--outDir dist/${mode}`);
  await vite('--outDir dist/server --ssr react-ssr/server.tsx');
  const markup = (await run(folder, 'node dist/server/server.js', { NODE_ENV: mode })).trim();
  assert.match(markup, /<simon-model message="TEA">/);
  const path = join(folder, 'dist', mode, 'react-ssr/index.html');
  writeFileSync(path, readFileSync(path, 'utf8').replace('id="app">', `$&${markup}`));
  return startSite({ folder: join(folder, 'dist', mode) });
}

// Production shakes the tree. Development has React's StrictMode and every framework's warnings.
for (const mode of ['production', 'development']) {
  describe(`in a ${mode} build`, { concurrency: true }, () => {
    let site;
    before(async () => (site = await buildSite(mode)));
    after(() => site?.close());

    for (const app of Object.keys(APPS)) {
      it(`${app} sets options, hears game-over, and plays again after a remount`, async (test) => {
        const { page, errors, warnings } = await openPage(test, browser);
        const press = (name) => page.getByRole('button', { name }).click();
        const score = (text) => page.locator('simon-model > output', { hasText: text }).waitFor();
        await page.goto(site.url(`/${app}/`));
        await page.evaluate(() => {
          window.results = [];
          document.addEventListener('game-over', ({ detail }) =>
            window.results.push(detail.decoded),
          );
        });

        // The message starts with T, a dash, and then E, a dot.
        await press(/^Play/);
        await press(/^Blue/);
        // A real click would take the focus, and that pauses the game.
        await page.getByRole('button', { name: 'Render 0' }).dispatchEvent('click');
        await press(/^Red/);
        await score('1');
        assert.equal(await page.locator('simon-board').evaluate(({ muted }) => muted), true);

        await press('Toggle');
        await page.locator('simon-model').waitFor({ state: 'detached' });
        await press('Toggle');
        // T was earned, so the next game starts at E.
        await press(/^Play/);
        await press(/^Blue/);
        await score('0');

        assert.deepEqual(await page.evaluate(() => window.results), ['T', 'T']);
        const complaints = [...errors, ...warnings].filter(
          (text) => !/Lit is in dev mode/.test(text),
        );
        assert.deepEqual(complaints, []);
      });
    }
  });
}

describe('the types', () => {
  for (const [app, { recipe, checker, checksProperties = true }] of Object.entries(APPS)) {
    it(`accept the ${app} app`, () => run(folder, `npx ${checker}`));

    it(`refuse a wrong ${checksProperties ? 'property or ' : ''}detail in ${app}`, async (test) => {
      const path = join(folder, app, recipe);
      const right = readFileSync(path, 'utf8');
      test.after(() => writeFileSync(path, right));
      writeFileSync(
        path,
        right.replace('detail.score', 'detail.points').replace('start:', 'begin:'),
      );
      const { failed, output } = await attempt(folder, `npx ${checker}`);
      assert.ok(failed);
      assert.match(output, /'points' does not exist/);
      if (checksProperties) assert.match(output, /'begin' does not exist/);
    });
  }
});
