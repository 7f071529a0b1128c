import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { serveDemo } from '../../../scripts/demo/serve.mjs';
import { temporaryFolder } from '../../package/packing.mjs';
import { launchBrowser } from '../../support/browser.mjs';
import { button, giveName, handOf, openScreen, PHONE, playUntil, scanQrCode } from './screens.mjs';

const TIMEOUT = { timeout: 280_000 };

let demo;
let browser;

before(async () => {
  [demo, browser] = await Promise.all([serveDemo({ data: temporaryFolder() }), launchBrowser()]);
});
after(() => Promise.all([demo.close(), browser.close()]));

const address = (path) => `http://127.0.0.1:${demo.port}/${path}`;
const seeText = (page, text) => page.locator('arcade-room').getByText(text).first().waitFor();
const dealt = (page) => page.locator('[part=hand] button').first().waitFor();

async function openRoom(page, path, name) {
  await page.goto(address(path));
  await button(page, 'Play online').click();
  await giveName(page, name);
  return page.getByLabel('Link to this room', { exact: true }).inputValue();
}

test('three people play a whole match of Uno through the screens', TIMEOUT, async (context) => {
  const screens = await Promise.all(
    [{}, PHONE, PHONE].map((device) => openScreen(context, browser, demo, device)),
  );
  const pages = screens.map(({ page }) => page);
  const [ann, bo, cy] = pages;

  // Bo scans the QR code, and Cy types the code that Ann reads aloud.
  const link = await openRoom(ann, 'online.html', 'Ann');
  assert.equal(await scanQrCode(ann), link);
  await bo.goto(link);
  await giveName(bo, 'Bo');
  await seeText(ann, 'Players (2 of 10)');
  await cy.goto(address('online.html'));
  await button(cy, 'Join with a code').click();
  await cy
    .getByLabel('Room code')
    .fill((await ann.locator('[part=code]').innerText()).toLowerCase());
  await giveName(cy, 'Bo');
  await seeText(cy, 'Someone in this room has that name.');
  await giveName(cy, 'Cy');

  // The host's rules and order reach the others.
  await button(ann, 'Move Cy up').click();
  const rules = ann.locator('uno-rules');
  await rules.getByLabel(/^Target score/).fill('0');
  await button(rules, 'Customise').click();
  await rules.getByLabel(/^Cards dealt/).selectOption('3');
  await bo
    .locator('uno-rules')
    .getByText(/Cards dealt: 3/)
    .first()
    .waitFor();
  assert.deepEqual(await bo.locator('[part=player] bdi').allInnerTexts(), ['Ann', 'Cy', 'Bo']);
  await button(ann, 'Start').click();
  await Promise.all(pages.map(dealt));
  await bo.getByRole('timer').waitFor();

  // A reload, a lost network and a second tab each end with the same hand.
  const hand = await handOf(bo);
  assert.ok([3, 5].includes(hand.length), 'Three cards, and two more after an opening Draw Two.');
  await bo.reload();
  await dealt(bo);
  assert.deepEqual(await handOf(bo), hand);

  screens[1].network.cut();
  await bo.getByRole('dialog', { name: 'Connection lost' }).waitFor();
  await seeText(ann, /Away: .Bo./);
  screens[1].network.mend();
  await bo.getByRole('dialog', { name: 'Connection lost' }).waitFor({ state: 'detached' });

  const secondTab = await bo.context().newPage();
  await secondTab.goto(link);
  await dealt(secondTab);
  await button(bo, 'Play here').click();
  await secondTab.getByRole('dialog', { name: 'Playing somewhere else' }).waitFor();
  await secondTab.close();

  await button(cy, 'React').click();
  await button(cy, 'Wow!').click();
  await seeText(ann, /Cy.: Wow!/);

  // A big screen shows no hand, and a latecomer waits for the next match.
  const { page: di } = await openScreen(context, browser, demo);
  await di.goto(link.replace('uno-room', 'uno-watch'));
  await di.locator('[part=hand]').waitFor();
  assert.deepEqual(await handOf(di), []);
  await button(di, 'Take a seat').click();
  await giveName(di, 'Di');
  await seeText(di, 'You play in the next match');

  await playUntil(pages, button(ann, 'Rematch'));
  const endings = await Promise.all(
    pages.map((page) =>
      page.getByRole('dialog', { name: /wins the match/ }).getAttribute('aria-label'),
    ),
  );
  assert.equal(new Set(endings).size, 1);

  await button(bo, 'Watch replay').click();
  await bo.locator('arcade-replay').getByRole('slider').press('Escape');

  for (const page of pages) await button(page, 'Rematch').click();
  await dealt(di);
  assert.deepEqual(
    screens.flatMap(({ errors }) => errors.filter((error) => !error.includes('/rooms/join'))),
    [],
  );
});

test(
  'Four in a Row plays in the same element, and the host’s role passes on',
  TIMEOUT,
  async (context) => {
    const [ann, bo] = (await Promise.all([0, 1].map(() => openScreen(context, browser, demo)))).map(
      ({ page }) => page,
    );
    await bo.goto(await openRoom(ann, 'online.html?game=four-in-a-row', 'Ann'));
    await giveName(bo, 'Bo');
    await seeText(ann, 'Players (2 of 2)');
    await button(ann, 'Start').click();

    // By keyboard: the board has the focus from the start.
    for (let move = 0; move < 7; move++) {
      const page = move % 2 ? bo : ann;
      await seeText(page, `${move % 2 ? 'Yellow' : 'Red'} to play`);
      await page.locator('.column[aria-disabled=false]').first().waitFor();
      await page.keyboard.press(move % 2 ? '2' : '1');
    }
    await seeText(bo, 'Red wins');

    await button(ann, 'Back to the lobby').click();
    await button(ann, 'Leave').click();
    await ann.keyboard.press('Shift+Tab');
    await ann.keyboard.press('Enter');
    await button(bo, 'Add bot').click();
    await button(bo, 'Start').click();
    await seeText(bo, 'You are Red');
  },
);

test(
  'a game of Simon goes on the leaderboard, also when the first send fails',
  TIMEOUT,
  async (context) => {
    const { page } = await openScreen(context, browser, demo);
    await page.goto(address('scores.html'));
    await page.getByLabel('Game', { exact: true }).selectOption('simon');
    const board = page.locator('arcade-leaderboard');
    await board.getByText('No scores yet').waitFor();

    await button(page.locator('simon-board'), 'Start').click();
    while (!(await board.getByLabel('Your name').isVisible())) {
      await button(page, 'Red').dispatchEvent('click');
    }
    await page.context().setOffline(true);
    await giveName(page, 'Ann');
    await board.getByText('will be sent again').first().waitFor();
    await page.context().setOffline(false);

    assert.match(await board.locator('[part~=own-row]').innerText(), /^1\s+Ann\s+You\s+\d+/);
    await board.locator('[part~=own-row]').getByRole('button').click();
    await page.locator('arcade-replay simon-board').waitFor();
  },
);
