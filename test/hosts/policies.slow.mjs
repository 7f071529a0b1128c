import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ALL_VIEWS, KIT, PLAIN_HOST, playAll, script, startHost } from './pages.mjs';

const { site, publish, visit } = await startHost();

const strict = (policies) => ({
  headers: {
    'content-security-policy': `default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types ${policies}`,
  },
});

test('under a strict CSP with Trusted Types, the lit-html policy is enough', async (t) => {
  const markup = `${KIT}${ALL_VIEWS}<uno-scoreboard></uno-scoreboard>`;
  const { page, errors } = await visit(t, markup, strict('lit-html'));
  await playAll(page);
  assert.equal((await page.locator('simon-board').boundingBox()).width, 400);
  assert.deepEqual(errors, []);
});

test('two copies of Lit need allow-duplicates as well', async (t) => {
  const markup = script('/dist/standalone/simon.js') + KIT + ALL_VIEWS;
  const refused = await visit(t, markup, strict('lit-html'));
  assert.match(refused.errors.join(), /lit-html/);

  const { page, errors } = await visit(t, markup, strict("lit-html 'allow-duplicates'"));
  assert.equal(await page.getByRole('button', { name: 'Mute' }).count(), 3);
  assert.deepEqual(errors, []);
});

test('over plain http, with no secure context, all three play', async (t) => {
  const { page, errors } = await visit(t, KIT + ALL_VIEWS, { hostname: PLAIN_HOST });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await playAll(page);
  assert.deepEqual(errors, []);
});

test('in a sandbox, where reading localStorage throws, all three play and say so', async (t) => {
  const src = publish(KIT + ALL_VIEWS);
  const { page, errors } = await visit(
    t,
    `<iframe sandbox="allow-scripts" src="${src}" width="900" height="1870"></iframe>`,
  );
  const [, frame] = page.frames();
  await assert.rejects(
    frame.evaluate(() => localStorage),
    /SecurityError/,
  );
  await playAll(frame);
  await frame.getByRole('button', { name: 'Mute' }).first().click();
  assert.equal(await frame.getByRole('button', { name: 'Mute', pressed: true }).count(), 3);
  assert.equal(await frame.getByText('Not saving').count(), 3);
  assert.deepEqual(errors, []);
});

test('in a cross-origin iframe, all three play', async (t) => {
  const src = site.url(publish(KIT + ALL_VIEWS));
  const { page, errors } = await visit(
    t,
    `<iframe src="${src}" width="900" height="1870"></iframe>`,
    { hostname: PLAIN_HOST },
  );
  await playAll(page.frames()[1]);
  assert.deepEqual(errors, []);
});
