// The server as a site: its ready arcade, the kit for other sites, and an owner's own pages.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { bundle } from '../../scripts/lib/bundle.mjs';
import { filesIn, inRoot } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/static-server.mjs';
import { temporaryFolder } from '../package/packing.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startServer } from './server-process.mjs';

function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Four in a Row as its author has it: rules that import a kit which is not installed there. */
async function configWithOwnGame() {
  const example = (name) => inRoot('examples/four-in-a-row', name);
  const alias = {
    'arcade-elements/kit': inRoot('dist/kit/index.js'),
    'arcade-elements/kit/rules': inRoot('dist/kit/rules.js'),
  };
  const folder = folderWith({
    'rules.mjs': await bundle(example('rules.ts'), {
      format: 'esm',
      external: ['arcade-elements/*', 'valibot'],
      tsconfigRaw: {},
    }),
    'view.js': await bundle(example('index.ts'), { alias }),
    'config.mjs': `
      import { fourInARow } from './rules.mjs';
      export default {
        title: '<Ann & Bo>',
        games: [fourInARow],
        views: {
          'four-in-a-row': { title: 'Four in a Row', tag: 'four-in-a-row-board', script: 'view.js' },
        },
      };`,
  });
  return join(folder, 'config.mjs');
}

/** Opens a room from its first screen, and gives its code. */
async function openRoom(page) {
  const room = page.locator('arcade-room');
  await room.getByRole('button', { name: 'Play online' }).click();
  await room.getByRole('textbox').fill('Ann');
  await page.keyboard.press('Enter');
  return (await room.locator('[part~=code]').first().textContent()).replace(/\W/g, '');
}

describe('the server as a site', () => {
  let server, url, browser;
  before(async () => {
    const args = ['--config', await configWithOwnGame()];
    [server, browser] = await Promise.all([startServer({ args }), launchBrowser()]);
    ({ url } = server);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

  it('leads from its home page to every game and every way to play it', async (t) => {
    const { page, errors, warnings } = await openPage(t, browser);
    await page.goto(url);
    assert.equal(await page.title(), '<Ann & Bo>');
    const titles = await page.locator('h2').allTextContents();
    assert.deepEqual(titles, ['Four in a Row', 'Uno', 'Space Debris', 'Simon']);
    const links = await page.locator('.ways a').evaluateAll((all) => all.map(({ href }) => href));
    assert.ok(links.includes(`${url}/games/simon/daily`));
    for (const link of links) {
      await page.goto(link);
      await page.waitForFunction(() => !document.querySelector('main :not(:defined)'));
    }
    assert.deepEqual([errors, warnings], [[], []]);
  });

  it('seats a bot opposite someone who plays a game from the config alone', async (t) => {
    const { page } = await openPage(t, browser);
    await page.goto(`${url}/games/four-in-a-row/play`);
    await page.getByRole('button', { name: 'Column 4' }).click();
    await page.getByRole('button', { name: /Column.*Yellow/ }).waitFor();
  });

  it('has boards with no setting for them', async () => {
    for (const game of ['debris', 'simon']) {
      const { boards } = await (await fetch(`${url}/leaderboards/${game}`)).json();
      assert.ok(boards.some(({ options }) => options.daily));
    }
  });

  it('opens a room, and takes a guest in from a link in the guest’s language', async (t) => {
    const ann = await openPage(t, browser);
    await ann.page.goto(url);
    await ann.page.getByRole('link', { name: 'Play online: Four in a Row' }).click();
    const code = await openRoom(ann.page);

    const bo = await openPage(t, browser, { locale: 'de-AT' });
    await bo.page.goto(`${url}/?four-in-a-row-room=${code}`);
    await bo.page.getByRole('link', { name: 'Alle Spiele' }).waitFor();
    await bo.page.locator('arcade-room [lang=de]').first().waitFor();
    await bo.page.getByRole('textbox').last().fill('Bo');
    await bo.page.keyboard.press('Enter');
    await ann.page.getByText('Bo', { exact: true }).first().waitFor();
    await bo.page.goto(`${url}/games/debris/daily`);
    await bo.page.locator('debris-field [lang=de]').first().waitFor();
    assert.deepEqual([ann.errors, bo.errors], [[], []]);
  });

  it('makes a room of two lines on another site', async (t) => {
    const body = `<script type="module" src="${url}/kit/loader.js"></script>
      <arcade-room game="uno"><uno-table></uno-table></arcade-room>`;
    const site = await serve({ folder: temporaryFolder(), pages: { '/': body } });
    t.after(() => site.close());
    const { page } = await openPage(t, browser);
    await page.goto(`http://127.0.0.1:${site.port}/`);
    assert.match(await openRoom(page), /^[A-Z]{6}$/);
  });

  it('serves the kit to any origin, compressed, and cached by its content', async () => {
    const ask = (path, headers) => fetch(`${url}/kit/${path}`, { headers });
    const loader = await ask('loader.js?retry=1', { origin: 'https://example.org' });
    const headersOf = ({ headers }) =>
      ['access-control-allow-origin', 'cache-control'].map((name) => headers.get(name));
    assert.deepEqual(headersOf(loader), ['*', 'no-cache']);
    assert.equal(await loader.text(), readFileSync(inRoot('dist/cdn/loader.js'), 'utf8'));
    const unchanged = { 'if-none-match': loader.headers.get('etag'), 'cache-control': 'max-age=0' };
    assert.equal((await ask('loader.js', unchanged)).status, 304);

    const chunk = filesIn('dist/cdn/chunks', /\.js$/)[0].replace('dist/cdn/', '');
    for (const encoding of ['br', 'gzip']) {
      const response = await ask(chunk, { 'accept-encoding': encoding });
      assert.equal(response.headers.get('content-encoding'), encoding);
      assert.match(response.headers.get('cache-control'), /immutable/);
      assert.equal(await response.text(), readFileSync(inRoot('dist/cdn', chunk), 'utf8'));
    }
    const gone = await ask('chunks/of-an-old-release.js');
    assert.deepEqual([gone.status, ...headersOf(gone)], [404, '*', 'no-store']);
  });

  it('shows a visitor at a wrong address the way home', async (t) => {
    const { page } = await openPage(t, browser);
    assert.equal((await page.goto(`${url}/games/chess/play`)).status(), 404);
    await page.getByRole('link', { name: 'All games' }).click();
    await page.waitForURL(`${url}/`);
  });
});

describe('--public', () => {
  it('serves a folder in place of the arcade, and nothing hidden or outside it', async (t) => {
    const root = folderWith({
      'secret.txt': 'secret',
      'site/index.html': 'Home',
      'site/404.html': 'Lost',
      'site/ünö/index.html': 'Uno',
      'site/.env': 'secret',
      'site/.well-known/security.txt': 'Contact',
    });
    symlinkSync(join(root, 'secret.txt'), join(root, 'site/link.txt'));
    symlinkSync(root, join(root, 'site/up'));
    const { url, stop } = await startServer({ args: ['--public', join(root, 'site')] });
    t.after(() => stop());

    const textAt = async (path) =>
      (await fetch(url + path, { headers: { accept: 'text/html' } })).text();
    const paths = ['/', '/ünö', '/.well-known/security.txt', '/games/uno/play'];
    assert.deepEqual(await Promise.all(paths.map(textAt)), ['Home', 'Uno', 'Contact', 'Lost']);
    assert.equal((await fetch(`${url}/kit/loader.js`)).status, 200);
    const outside = ['/../secret.txt', '/%2e%2e/secret.txt', '/link.txt', '/up/secret.txt'];
    for (const path of [...outside, '/.env', '/%00', '/%']) {
      // `fetch` would tidy the path up.
      const [response] = await once(get(url, { path }), 'response');
      assert.equal(response.resume().statusCode, 404, path);
    }
  });

  it('stops for a folder that is missing, or that holds the data', async () => {
    const folder = temporaryFolder();
    await assert.rejects(startServer({ args: ['--public', join(folder, 'no')] }), /does not exist/);
    const options = { args: ['--public', folder], data: join(folder, 'data') };
    await assert.rejects(startServer(options), /public folder holds the data/);
  });
});
