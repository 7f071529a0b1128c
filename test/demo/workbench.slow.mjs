import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, visit } from './visit.mjs';

async function chooseThree(page, table) {
  await table.locator('.slot').first().focus();
  for (const key of ['Enter', 'ArrowRight', 'Enter', 'End', 'Enter'])
    await page.keyboard.press(key);
}

test('the workbench plays Hearts from a seat’s own table, and outlasts a reload', async (context) => {
  const { page, errors } = await visit(context, 'workbench.html', { frozen: false });
  const bo = page.getByRole('region', { name: 'Bo', exact: true });
  await chooseThree(page, bo);
  await button(bo, 'Pass').click();
  await page.getByText('Waiting for Ann, Cy, Di.').first().waitFor();
  assert.equal(
    await page.getByRole('region', { name: 'Spectator' }).locator('[part=card]').count(),
    0,
  );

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
  await chooseThree(page, page);
  await button(page, 'Pass').click();
  await page.locator('[part~=prompt]', { hasText: 'Your turn' }).waitFor({ timeout: 90_000 });
  const before = await hand();
  await page.reload();
  await page.locator('[part~=prompt]', { hasText: 'Your turn' }).waitFor();
  assert.deepEqual([await hand(), errors], [before, []]);
});
