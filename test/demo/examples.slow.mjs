import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createDebris } from '../../dist/models/index.js';
import { inRoot } from '../../scripts/lib/project.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

// `demo/` alone, with no special headers, as any static host would serve it.
const site = await startSite({ folder: inRoot('demo') });
const browser = await launchBrowser();
after(() => Promise.all([browser.close(), site.close()]));

const button = (scope, name) => scope.getByRole('button', { name });
const waiting = (scope) => scope.getByText('Waiting for the game');

async function visit(t, example, { controlledClock } = {}) {
  const opened = await openPage(t, browser, { viewport: { width: 1280, height: 1000 } });
  const { page } = opened;
  const kit = [];
  page.on('request', (request) => kit.push(...(request.url().match(/(?<=\/kit\/).+/) ?? [])));
  if (controlledClock) await page.clock.install({ time: 0 });
  await page.goto(site.url(`/examples/${example}/index.html`));
  if (controlledClock) await page.clock.pauseAt(600_000);
  return { ...opened, kit };
}

/** Lets Simon's clock run until it is the player's turn, and gives the pads that lit. */
async function watch(page, lit, yourTurn) {
  const pads = [];
  for (let before; !(await yourTurn.isVisible()); await page.clock.runFor(200)) {
    const [pad] = await lit.evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent));
    if (pad && pad !== before) pads.push(pad);
    before = pad;
  }
  return pads;
}

const other = (pad) => (pad === 'Red' ? 'Blue' : 'Red');

test('worker: Debris plays off the page, waits without its Worker, and keeps scores', async (t) => {
  const { page, errors } = await visit(t, 'worker');
  const field = page.locator('debris-field');
  await button(field, 'Start').click();
  await page.keyboard.press('Escape');
  await button(field, 'Resume').waitFor();
  assert.equal(page.workers().length, 1);
  assert.ok(await page.evaluate(() => !customElements.get('debris-model')));

  // A run that is about to be lost.
  const run = createDebris({ seed: 1 });
  run.send({ type: 'start' });
  run.send({ type: 'controls', turn: 1, thrust: false, fire: true });
  let save;
  for (; run.view().phase === 'playing'; run.advance(100)) save = run.save();
  const { score } = await page.evaluate(
    (save) =>
      new Promise((heard) => {
        addEventListener('game-over', ({ detail }) => heard(detail));
        for (const detail of [{ type: 'load', save }, { type: 'resume' }]) {
          const intent = new CustomEvent('debris-intent', { detail });
          document.getElementById('channel').dispatchEvent(intent);
        }
      }),
    save,
  );
  assert.ok(score > 0);
  const best = field.getByText(`Best ${score.toLocaleString('en')}`, { exact: true });
  await button(field, 'Quit').click();
  await best.waitFor();

  await page.getByLabel('Running').uncheck();
  await waiting(field).waitFor();
  await page.getByLabel('Running').check();
  await best.waitFor();
  await page.reload();
  await best.waitFor();
  assert.deepEqual(errors, []);
});

test('iframe: the sandboxed board plays on through a reload, and the page keeps the score', async (t) => {
  const { page, errors } = await visit(t, 'iframe');
  const frame = page.frameLocator('iframe');
  const yourTurn = frame.getByRole('heading', { name: 'Your turn' });
  await page.locator('simon-model').evaluate((model) => {
    model.addEventListener('simon-state', ({ detail }) => (window.firstPad ??= detail.lit));
  });
  await button(frame, 'Start').click();
  await yourTurn.waitFor();
  assert.equal(await page.frames()[1].evaluate(() => origin), 'null');

  const entries = await page.evaluate(() => history.length);
  await Promise.all([page.waitForEvent('framenavigated'), button(page, 'Reload').click()]);
  const pad = (await page.evaluate(() => window.firstPad)) === 'red' ? 'Red' : 'Blue';
  // The press on the page's button took the player out of the game.
  await button(frame, 'Resume').click();
  await button(frame, pad).click();
  await frame.getByRole('heading', { name: 'Watch' }).waitFor();
  await button(frame, other(pad)).click();
  await frame.getByRole('heading', { name: 'You lose' }).waitFor();
  await page.getByText('Last 1 · Best 1').waitFor();
  await page.reload();
  await page.getByText('Last 1 · Best 1').waitFor();
  await frame.locator('[part~=stage]').waitFor();
  assert.equal(await page.evaluate(() => history.length), entries);
  assert.deepEqual(errors, []);
});

test('windows: each hand has its own seat, survives reloads, and waits once the table closes', async (t) => {
  const { page, errors } = await visit(t, 'windows');
  const hands = [];
  for (const name of ['Ann', 'Bo']) {
    const opening = page.waitForEvent('popup');
    await button(page, `Open ${name}’s hand`).click();
    const hand = await opening;
    await hand.getByRole('toolbar', { name }).waitFor();
    hands.push(hand);
  }
  const [ann, bo] = hands;
  await bo.evaluate(() => {
    window.seats = new Set();
    const port = new BroadcastChannel(new URLSearchParams(location.search).get('port'));
    port.onmessage = ({ data }) => data.topic === 'state' && window.seats.add(data.detail.seat);
  });
  await page.locator('uno-model').evaluate((model) => {
    const hands = [['red-1', 'red-2', 'red-3'], ['red-7', 'blue-8', 'blue-9'], ['green-4']];
    const position = { hands, top: 'red-5', drawPile: ['green-2'] };
    const detail = { type: 'new-match', options: { position } };
    model.dispatchEvent(new CustomEvent('uno-intent', { detail }));
  });

  const onTop = (scope, card) => scope.getByRole('img', { name: new RegExp(card, 'i') }).waitFor();
  await button(ann, 'Red 1').press('Enter');
  await onTop(page, 'Red 1');
  await onTop(bo, 'Red 1');
  assert.deepEqual(await bo.evaluate(() => [...window.seats]), [null, 1]);
  assert.equal(await page.getByRole('toolbar').count(), 0);

  await bo.reload();
  await button(bo, 'Red 7').waitFor();
  await page.reload();
  await onTop(page, 'Red 1');
  await button(bo, 'Red 7').press('Enter');
  await onTop(page, 'Red 7');

  await page.close({ runBeforeUnload: true });
  for (const hand of hands) await waiting(hand).waitFor();
  assert.deepEqual(errors, []);
});

test('windows: open hands find the table when it comes back, or opens in a second tab', async (t) => {
  const { page, errors } = await visit(t, 'windows');
  const [hand] = await Promise.all([page.waitForEvent('popup'), button(page, 'Open Ann').click()]);
  const cards = hand.getByRole('toolbar', { name: 'Ann' });
  await cards.waitFor();

  await page.getByRole('link', { name: 'Examples' }).click();
  await waiting(hand).waitFor();
  await page.getByRole('link', { name: 'A window for each hand' }).click();
  await cards.waitFor();

  const second = await page.context().newPage();
  await second.goto(page.url());
  await page.getByText('The table has moved').waitFor();
  await page.close({ runBeforeUnload: true });
  await second.locator('uno-model').evaluate((model) => {
    const position = { hands: [['red-1', 'red-2'], ['red-7'], ['green-4']], top: 'red-5' };
    const detail = { type: 'new-match', options: { position } };
    model.dispatchEvent(new CustomEvent('uno-intent', { detail }));
  });
  await button(hand, 'Red 1').press('Enter');
  await second.getByRole('img', { name: /Red 1/i }).waitFor();
  assert.deepEqual(errors, []);
});

test('windows: Deal asks before it replaces a running match', async (t) => {
  const { page } = await visit(t, 'windows');
  await page.locator('uno-model').evaluate((model) => {
    window.deals = 0;
    model.addEventListener(
      'uno-intent',
      ({ detail }) => (window.deals += detail.type === 'new-match'),
    );
  });
  for (const [answer, deals] of [
    ['dismiss', 0],
    ['accept', 1],
  ]) {
    page.once('dialog', (dialog) => dialog[answer]());
    await button(page, 'Deal').click();
    assert.equal(await page.evaluate(() => window.deals), deals);
  }
});

for (const [width, height] of [
  [360, 720],
  [844, 340],
  [1600, 700],
]) {
  test(`404: an easy Debris with the logo fills a window of ${width} by ${height}`, async (t) => {
    const { page, errors, warnings } = await openPage(t, browser, { viewport: { width, height } });
    await page.goto(site.url('/examples/not-found/404.html'));
    await page.getByRole('link', { name: 'Back to the home page' }).first().click({ trial: true });
    await page.locator('debris-model').evaluate((model) => {
      model.addEventListener('debris-state', ({ detail }) => (window.state = detail));
    });
    await button(page, 'Start').click();

    const { field, difficulty } = await page.evaluate(() => window.state);
    assert.equal(difficulty, 'easy');
    assert.ok(Math.abs(field.width / field.height / (width / height) - 1) < 0.05);
    const box = await page.locator('debris-field').boundingBox();
    assert.deepEqual(box, { x: 0, y: 0, width, height });
    assert.deepEqual([...errors, ...warnings], []);
  });
}

test('four in a row: the bot answers, and the Worker’s seats see each other’s moves', async (t) => {
  const { page, errors } = await visit(t, 'four-in-a-row');
  const [alone, red, yellow] = await page.locator('four-in-a-row-board').all();
  await button(alone, 'Column 4').click();
  await button(alone, /Column.*Yellow/).waitFor();
  await button(red, 'Column 2').click();
  await button(yellow, /Column 2.*Red/).waitFor();
  assert.deepEqual(errors, []);
});

test('own view: plain buttons spell out the kit’s message, with no Lit', async (t) => {
  const { page, errors, kit } = await visit(t, 'own-view', { controlledClock: true });
  const status = page.getByRole('status');
  await button(page, 'Start').click();
  for (let round = 1; round <= 4; round++) {
    const pads = await watch(page, page.locator('.lit'), status.getByText('Your turn'));
    assert.deepEqual(pads, Array(round).fill('Red'));
    for (const pad of pads) await button(page, pad).click();
  }
  assert.equal(await page.locator('.decoded').textContent(), 'H');
  assert.deepEqual(kit.sort(), ['channels.js', 'models.js']);
  assert.deepEqual(errors, []);
});

test('own model: the board plays the page’s rules, with none of the kit’s', async (t) => {
  const { page, errors, kit } = await visit(t, 'own-model', { controlledClock: true });
  await page.evaluate(() => {
    let flips = 0;
    Math.random = () => (flips++ % 2 ? 0.9 : 0.1);
    addEventListener('game-over', ({ detail }) => (window.result = detail));
  });
  const yourTurn = page.getByRole('heading', { name: 'Now backwards' });
  const flashes = () => watch(page, page.locator('[part~=lit]'), yourTurn);
  for (const name of ['Start', 'Pause']) await button(page, name).click();
  await page.clock.runFor(5000);
  await button(page, 'Resume').click();
  for (const shown of [['Red'], ['Red', 'Blue']]) {
    assert.deepEqual(await flashes(), shown);
    for (const pad of shown.toReversed()) await button(page, pad).click();
  }
  await button(page, other((await flashes()).at(-1))).click();
  assert.ok(await page.getByRole('heading', { name: 'You lose' }).isVisible());
  assert.deepEqual(await page.evaluate(() => window.result), { game: 'simon', score: 2 });
  assert.deepEqual(kit.sort(), ['simon-view.js']);
  assert.deepEqual(errors, []);
});
