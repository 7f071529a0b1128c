import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, visit } from './visit.mjs';

test('the workbench plays Hearts from a seat’s own table, and outlasts a reload', async (context) => {
  const { page, errors } = await visit(context, 'workbench.html', { frozen: false });
  const bo = page.getByRole('region', { name: 'Bo', exact: true });
  for (const index of [0, 5, 12]) await bo.locator('.slot').nth(index).press('Enter');
  await button(bo, 'Pass').click();
  await page.getByText('Waiting for Ann, Cy, Di.').first().waitFor();
  assert.equal(await page.getByRole('region', { name: 'Spectator' }).locator('.slot').count(), 0);

  await page.reload();
  await page.getByText('Played 1 move again').waitFor();
  await page.getByLabel('Game', { exact: true }).selectOption('uno');
  await page.locator('uno-table').nth(2).waitFor();
  assert.deepEqual(errors, []);
});

test('Hearts is played with bots, and goes on after a reload', async (context) => {
  const { page, errors } = await visit(context, 'examples/hearts/index.html', { frozen: false });
  const cards = page.locator('hearts-table .slot');
  const hand = () => cards.evaluateAll((all) => all.map(({ value }) => value));
  for (const index of [0, 5, 12]) await cards.nth(index).press('Enter');
  await button(page, 'Pass').click();
  await page.locator('[part~=prompt]', { hasText: 'Your turn' }).waitFor({ timeout: 90_000 });
  const before = await hand();
  await page.reload();
  await page.locator('[part~=prompt]', { hasText: 'Your turn' }).waitFor();
  assert.deepEqual([await hand(), errors], [before, []]);
});
