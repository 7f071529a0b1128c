import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { inRoot } from '../../scripts/lib/project.mjs';
import { startSite } from '../support/site.mjs';

describe("the demo's server", () => {
  let site;
  const get = (path) => fetch(site.url(path), { redirect: 'manual' });
  before(async () => {
    const pages = { '/page': { body: 'Hello', headers: { 'x-own': 'page' } } };
    site = await startSite({ folder: inRoot('dist'), pages, headers: { 'x-all': 'site' } });
  });
  after(() => site.close());

  it('serves a module as JavaScript', async () => {
    assert.match((await get('/channels/index.js')).headers.get('content-type'), /javascript/);
  });

  it("serves an extra page with its own headers and the site's", async () => {
    const answer = await get('/page');
    assert.deepEqual(
      [await answer.text(), answer.headers.get('x-own'), answer.headers.get('x-all')],
      ['Hello', 'page', 'site'],
    );
  });

  it("adds the slash to a folder's address", async () => {
    assert.equal((await get('/channels?a=1')).headers.get('location'), '/channels/?a=1');
  });

  it('serves no hidden file', async (test) => {
    const checkout = await startSite();
    test.after(checkout.close);
    assert.equal((await fetch(checkout.url('/package.json'))).status, 200);
    for (const path of ['/.gitignore', '/%2egitignore', '/.ci/run']) {
      assert.equal((await fetch(checkout.url(path))).status, 404, path);
    }
  });

  for (const path of ['/missing.js', '/..%2fpackage.json', '/..%5cpackage.json', '/%', '/%00']) {
    it(`has nothing at ${path}`, async () => assert.equal((await get(path)).status, 404));
  }
});
