import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { axeViolations } from '../support/axe.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { ADMIN_TOKEN, asKey, list, playSimon, sendAs } from './leaderboard-cases.mjs';
import { OWNER_CONFIG, ownerCases } from './owner-cases.mjs';
import { startMatch } from './players.mjs';
import { startServer } from './server-process.mjs';

describe('the owner, on SQLite', () => {
  let server;
  before(async () => (server = await startServer({ config: OWNER_CONFIG })));
  after(() => server.stop());

  ownerCases(
    () => [server, server],
    () => server.data,
  );

  it('does all of it at /admin, where a name is only ever text', async (test) => {
    const markup = '<img src=x onerror=alert(1)>';
    const players = await startMatch(server.url, 2, { name: markup });
    const { code } = players[0].room;
    for (const [seed, name] of [markup, '</b><script>x</script>'].entries()) {
      await sendAs(server, asKey('markup'), name, playSimon({ seed }, 3 - seed).replay);
    }
    const browser = await launchBrowser();
    test.after(() => browser.close());
    const { page, errors } = await openPage(test, browser);
    page.setDefaultTimeout(60_000);
    const answers = [];
    page.on('response', (answer) => answer.url().endsWith('/rooms') && answers.push(answer.text()));
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    async function confirm(label, subject, news) {
      await press(`${label}: ${subject}`);
      await press(label);
      await page.getByRole('status').getByText(news).waitFor();
    }

    await page.goto(`${server.url}/admin/`);
    await page.getByLabel('Admin token').fill('wrong');
    await press('Sign in');
    await page.getByText('That is not the admin token.').waitFor();
    errors.length = 0;
    await page.getByLabel('Admin token').fill(` ${ADMIN_TOKEN} `);
    await press('Sign in');
    await page.getByText(markup).waitFor();
    assert.deepEqual(await axeViolations(page), []);
    const told = (await Promise.all(answers)).join();
    assert.ok(told.includes(code) && !players[0].view.hand.some((card) => told.includes(card)));
    await confirm('Close', code, 'is closed');
    await players[1].until(({ connection }) => connection === 'closed');

    await page.getByRole('link', { name: 'Boards' }).click();
    await press(`Watch: ${markup}`);
    await page.locator('arcade-replay simon-board').waitFor();
    await press('Done');
    await confirm('Remove', '</b><script>x</script>', 'removed');
    await confirm('Ban', markup, 'is banned');
    assert.deepEqual((await list(server, 'simon')).rows, []);

    await page.getByRole('link', { name: 'Players' }).click();
    await page.reload();
    await page.getByLabel('Name or id').fill('<IMG');
    await press(`Lift ban: ${markup}`);
    await page.getByText('may play again').waitFor();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(`Export: ${markup}`),
    ]);
    assert.equal(JSON.parse(readFileSync(await download.path())).name, markup);
    await confirm('Erase', markup, 'erased');
    await page.getByText('Nobody here').waitFor();
    assert.deepEqual(errors, []);
  });

  it('has no page without an adminToken', async (test) => {
    const plain = await startServer();
    test.after(() => plain.stop());
    for (const [path, status] of Object.entries({ admin: 404, 'admin/rooms': 404, players: 403 })) {
      assert.equal((await fetch(`${plain.url}/${path}`)).status, status);
    }
  });
});
