import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, choose, PHONE, runUntil, sendUno, visit } from './visit.mjs';

test('the inspector folds a run of states into a line, after its cause', async (context) => {
  const { page, errors } = await visit(context, 'channels.html');
  await page.getByRole('radio', { name: 'Space Debris' }).check();

  await button(page, 'Start').click();
  await page.clock.runFor(2000);

  const lines = await page.locator('#log summary').allTextContents();
  const [states, cause] = lines.filter((line) => /-(state|intent)/.test(line));
  assert.match(states, /debris-state ×1\d\d.*phase: "playing"/);
  assert.match(cause, /debris-intent.*type: "start"/);
  assert.deepEqual(errors, []);
});

test('the inspector shows a refusal in full, and holds the list for its reader', async (context) => {
  const { page } = await visit(context, 'channels.html');
  const lines = page.locator('#log summary');
  await page.getByLabel('Send an intent').fill('{ "type": "<i>dance</i>" }');
  await button(page, 'Send').click();
  await page.clock.runFor(200);

  await lines.filter({ hasText: 'simon-refused' }).click();
  const detail = JSON.parse(await page.locator('#log pre').textContent());
  assert.deepEqual([detail.intent.type, detail.error.code], ['<i>dance</i>', 'bad-intent']);

  assert.ok(await page.getByRole('status').getByText('On hold').isVisible());
  const held = await lines.count();
  await button(page, 'Start').click();
  await page.clock.runFor(200);
  assert.equal(await lines.count(), held);
  await button(page, 'Hold').click();
  assert.ok((await lines.count()) > held);
  assert.equal(await page.getByText('On hold').count(), 0);
});

for (const width of [320, 1280]) {
  test(`at ${width} px, the inspector cuts no intent short`, async (context) => {
    const viewport = { width, height: 800 };
    const { page } = await visit(context, 'channels.html', { ...PHONE, viewport });
    await choose(page, 'Space Debris');
    await button(page, 'Start').click();
    await page.keyboard.down('Space');
    await page.clock.runFor(200);

    const row = page.locator('#log .intent .summary', { hasText: 'fire: true' });
    const isWhole = (it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight;
    assert.ok(await row.evaluate(isWhole));
  });
}

test('the inspector says first whose state a row is, and names a bot’s move', async (context) => {
  const { page } = await visit(context, 'channels.html');
  await choose(page, 'Uno');
  const players = [{ name: 'Ann' }, { name: 'Bo', bot: 'normal' }, { name: 'Cy', bot: 'normal' }];
  const hands = [
    ['red-1', 'blue-2', 'blue-3'],
    ['red-9', 'green-2', 'green-3'],
    ['blue-5', 'blue-6'],
  ];
  await sendUno(
    page,
    { type: 'new-match', options: { players, position: { hands, top: 'red-5' } } },
    { type: 'play', seat: 0, card: 'red-1' },
  );
  const labels = page.locator('#log em');
  await page.clock.runFor(200);
  assert.equal(await labels.count(), 0);
  await runUntil(page, labels);

  assert.equal(await labels.last().textContent(), 'Bo (bot): play red-9');
  for (const text of await page.locator('#log .state .summary').allTextContents()) {
    assert.match(text, /^seat: (null|0)/);
  }
});
