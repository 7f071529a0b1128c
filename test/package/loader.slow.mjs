import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { readElements } from '../../scripts/lib/elements.mjs';
import { inRoot } from '../../scripts/lib/project.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

const TAGS = readElements().map(({ tagName }) => tagName);

let browser, site, cdn;
before(async () => {
  browser = await launchBrowser();
  site = await startSite();
  cdn = await startSite({
    folder: inRoot('dist/cdn'),
    headers: { 'access-control-allow-origin': '*' },
  });
});
after(() => Promise.all([browser.close(), site.close(), cdn.close()]));

/** A page with the loader from another origin, under the policy that the manual gives. */
async function visit(test, body, { hash = '', policy = `script-src ${cdn.origin}`, before } = {}) {
  const opened = await openPage(test, browser);
  await before?.(opened.page);
  site.pages['/page.html'] = {
    body: `<!doctype html><script type="module" nonce="abc" src="${cdn.url('/loader.js')}"></script>${body}`,
    headers: {
      'content-security-policy': `default-src 'none'; ${policy}; require-trusted-types-for 'script'; trusted-types lit-html`,
    },
  };
  await opened.page.goto(site.url(`/page.html${hash}`));
  return opened;
}

const definedTags = (page) =>
  page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), TAGS);
const whenDefined = (page, tag) =>
  page.evaluate((name) => customElements.whenDefined(name).then(() => {}), tag);
const start = (page) => page.getByRole('button', { name: 'Start' }).first();

describe('loader.js', () => {
  it('fetches nothing for a page with no game', async (test) => {
    const { page } = await visit(test, '<p>Hello</p>');
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').length);
    assert.deepEqual([fetched, await definedTags(page)], [1, []]);
  });

  it('defines a game that the page has, and no other', async (test) => {
    const { page, errors } = await visit(test, '<simon-board></simon-board>');
    await start(page).waitFor();
    assert.deepEqual([await definedTags(page), errors], [['simon-board', 'simon-model'], []]);
  });

  it('draws a game with its rules, and spends no frame on waiting for them', async (test) => {
    let release;
    const { page } = await visit(test, '<simon-board></simon-board>', {
      before: async (page) => {
        const released = new Promise((resolve) => (release = resolve));
        await page.route(/chunks\/simon-(?!view)/, (route) =>
          released.then(() => route.continue()),
        );
      },
    });
    await page.waitForFunction(() => window.litHtmlVersions);
    await page.waitForFunction(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('simon-view')),
    );
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(() => resolve())));
    assert.deepEqual(await definedTags(page), []);
    release();
    await start(page).waitFor();
  });

  it('defines every element that comes later, with one copy of Lit', async (test) => {
    const { page, errors } = await visit(test, '<main></main>', {
      policy: "script-src 'nonce-abc'",
    });
    const tags = TAGS.filter((tag) => tag !== 'arcade-workbench');
    for (const tag of tags) {
      await page.evaluate((name) => {
        const box = document.createElement('div');
        box.append(document.createElement(name));
        document.querySelector('main').replaceChildren(box);
      }, tag);
      await whenDefined(page, tag);
    }
    const copies = await page.evaluate(() => window.litHtmlVersions.length);
    assert.deepEqual([await definedTags(page), copies, errors], [tags, 1, []]);
  });

  it("finds a game in the shadow root of one of the page's own elements", async (test) => {
    const { page } = await visit(test, '<my-app></my-app>');
    await page.evaluate(() => {
      class MyApp extends HTMLElement {
        connectedCallback() {
          this.attachShadow({ mode: 'open' }).append(document.createElement('simon-board'));
        }
      }
      customElements.define('my-app', MyApp);
    });
    await start(page).waitFor();
  });

  it('leaves the rules out for a view whose model runs elsewhere', async (test) => {
    const { page } = await visit(test, '<uno-table channel="far"></uno-table>');
    await page.getByText('Waiting for the game').waitFor();
    assert.ok(!(await definedTags(page)).includes('uno-model'));
  });

  it('opens a replay link, on a page with no element at all', async (test) => {
    const { page } = await visit(test, '<p>Hello</p>', { hash: '#replay=1.abc' });
    await page.locator('arcade-replay').waitFor();
  });

  it('offers entry points by name', async (test) => {
    const { page, errors } = await visit(test, '');
    const got = await page.evaluate(async (origin) => {
      const [{ createRoom }, { simon }] = await Promise.all(
        ['online', 'strings/es'].map((name) => import(`${origin}/${name}.js`)),
      );
      return [typeof createRoom, simon.locale];
    }, cdn.origin);
    assert.deepEqual([got, errors], [['function', 'es'], []]);
  });

  for (const body of [
    '<simon-board></simon-board>',
    '<simon-model><simon-board></simon-board></simon-model>',
  ]) {
    it(`offers to try again when only the rules fail, in ${body}`, async (test) => {
      const rules = /chunks\/simon-(?!view)/;
      const { page } = await visit(test, body, {
        before: (page) => page.route(rules, (route) => route.abort()),
      });
      await page.getByText('Waiting for the game').waitFor();
      const retry = page.getByRole('button', { name: 'Try again' });
      await retry.waitFor();
      await page.unroute(rules);
      await retry.click();
      await start(page).waitFor();
    });
  }

  it("keeps Uno's menu working while its forms fail to come, and tries again", async (test) => {
    const forms = /chunks\/forms-/;
    const { page } = await visit(test, '<uno-table></uno-table>', {
      before: (page) => page.route(forms, (route) => route.abort()),
    });
    await page.getByRole('button', { name: 'New game' }).click();
    const retry = page.getByRole('button', { name: 'Try again' });
    await retry.waitFor();
    await page.unroute(forms);
    await retry.click();
    await page.getByLabel('Name of player 1').fill('Zed');
    await start(page).click();
    await page.locator('[part~=seat]', { hasText: 'Zed' }).waitFor();
  });

  it("plays on while the hard bot's search fails to come, and says so until it has come", async (test) => {
    const search = /chunks\/search-/;
    const { page, errors } = await visit(
      test,
      '<uno-model players="Ann:hard, Bo:hard" seed="1" storage="none"><uno-table></uno-table></uno-model>',
      { before: (page) => page.route(search, (route) => route.abort()) },
    );
    await page.locator('[part~=bar]', { hasText: /played|drew/ }).waitFor();
    assert.match(errors.join(), /failed, so "normal" makes that move/);
    const notice = page.getByRole('status').filter({ hasText: 'A bot did not load' });
    await notice.waitFor();
    const fetched = page.waitForResponse(search);
    await page.unroute(search);
    assert.ok((await fetched).ok());
    await notice.waitFor({ state: 'detached' });
  });

  it("says once, in the page's language, that a game did not come, and tries again when back online", async (test) => {
    const { page } = await visit(
      test,
      '<div lang="de-AT"><simon-model><simon-board></simon-board></simon-model></div>',
      { before: (page) => page.route('**/chunks/*', (route) => route.abort()) },
    );
    await page.locator('simon-board').getByRole('button', { name: 'Erneut versuchen' }).waitFor();
    assert.equal(await page.getByRole('alert').count(), 1);
    await page.unroute('**/chunks/*');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await start(page).waitFor();
    await page.locator('simon-model > p, simon-board > p').waitFor({ state: 'detached' });
  });
});
