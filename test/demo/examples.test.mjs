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

  await Promise.all([page.waitForEvent('framenavigated'), button(page, 'Reload').click()]);
  const pad = (await page.evaluate(() => window.firstPad)) === 'red' ? 'Red' : 'Blue';
  await button(frame, pad).click();
  await frame.getByRole('heading', { name: 'Watch' }).waitFor();
  await button(frame, other(pad)).click();
  await frame.getByRole('heading', { name: 'You lose' }).waitFor();
  await page.getByText('Last 1 · Best 1').waitFor();
  await page.reload();
  await page.getByText('Last 1 · Best 1').waitFor();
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
  await button(page, 'Start').click();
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
