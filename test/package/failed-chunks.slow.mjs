// What a player meets when a chunk that is fetched later does not come.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { startServer } from '../server/server-process.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

let browser, site, server;
before(async () => {
  [browser, site, server] = await Promise.all([launchBrowser(), startSite(), startServer()]);
});
after(() => Promise.all([browser.close(), site.close(), server.stop()]));

/**
 * A phone's page under a strict policy. Requests for the chunk `failing` fail, and those for `late`
 * wait, until `mend()`.
 */
async function visit(test, body, { failing, late } = {}) {
  const opened = await openPage(test, browser);
  const { page } = opened;
  const asked = [];
  let isMended = false;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.setViewportSize({ width: 360, height: 720 });
  await page.route('**/chunks/*', async (route) => {
    const [, name] = /chunks\/(.+)-\w{6}\.js/.exec(route.request().url());
    asked.push(name);
    if (name === failing && !isMended) return route.abort();
    if (name === late) await released;
    await route.continue();
  });
  const servers = `${server.url} ${server.url.replace('http', 'ws')}`;
  site.pages['/page.html'] = {
    body: `<!doctype html><script type="module" src="/dist/cdn/loader.js"></script>${body}`,
    headers: {
      'content-security-policy': `default-src 'none'; script-src 'self'; connect-src ${servers}`,
    },
  };
  await page.goto(site.url('/page.html'), { waitUntil: 'commit' });
  const button = (name) => page.getByRole('button', { name }).first();
  const mend = () => release((isMended = true));
  async function tryAgain() {
    await button('Try again').waitFor();
    mend();
    await button('Try again').click();
    await button('Try again').waitFor({ state: 'detached' });
  }
  return { ...opened, asked, button, mend, tryAgain };
}

const SIMON = '<simon-model seed="3"><simon-board></simon-board></simon-model>';
const board = () => `<arcade-leaderboard game="simon" server="${server.url}"></arcade-leaderboard>`;

/** Repeats the first round, and fails the second. */
async function loseSimon({ page, button }) {
  await page.locator('simon-model').evaluate((model) => {
    let first;
    model.addEventListener('game-over', () => (window.isOver = true));
    model.addEventListener('simon-state', ({ detail: { lit, phase, round } }) => {
      first ??= lit;
      if (phase !== 'listening' || window.isOver) return;
      const pad = round === 1 ? first : first === 'red' ? 'blue' : 'red';
      model.dispatchEvent(new CustomEvent('simon-intent', { detail: { type: 'press', pad } }));
    });
  });
  await button('Start').click();
  await page.waitForFunction(() => window.isOver);
}

describe('A game', () => {
  it('takes the focus from Try again once it has come', async (test) => {
    const { page, button, mend } = await visit(test, '<simon-board></simon-board>', {
      failing: 'simon-view',
    });
    await button('Try again').focus();
    mend();
    await page.keyboard.press('Enter');
    await page.locator('simon-board:defined:focus-within').waitFor();
  });

  it("takes a tap on Try again over Debris's title", async (test) => {
    const team = '<debris-model players="Ann, Bo"><debris-field></debris-field></debris-model>';
    const { page, tryAgain } = await visit(test, team, { failing: 'team-view' });
    await tryAgain();
    await page.locator('[part~=roster]').waitFor();
  });

  it('shows its result without the end screen, and the way to that', async (test) => {
    const opened = await visit(test, SIMON, { failing: 'endings' });
    await loseSimon(opened);
    await opened.page.getByRole('status').getByText('You lose · Score 1').waitFor();
    await opened.tryAgain();
    await opened.page.locator('[part~=final-score]').waitFor();
  });

  it('can be played again while the end screen is late', async (test) => {
    const opened = await visit(test, SIMON, { late: 'endings' });
    await loseSimon(opened);
    await opened.button('Start').click();
    await opened.page.getByRole('button', { name: 'Pause' }).waitFor();
  });
});

describe("A replay's language", () => {
  it('is offered again on the end screen and in the player, which speak English meanwhile', async (test) => {
    const opened = await visit(test, SIMON, { failing: 'strings.es' });
    const { page, button, mend } = opened;
    await page.locator('simon-board:defined').evaluate((view) => (view.strings = { locale: 'es' }));
    await loseSimon(opened);
    await button('Reintentar').waitFor();
    await button('Watch replay').click();
    const player = page.locator('arcade-replay');
    await player.getByRole('button', { name: 'Reintentar' }).waitFor();
    mend();
    await player.getByRole('button', { name: 'Reintentar' }).click();
    await player.getByRole('button', { name: 'Cerrar' }).click();
    await button('Reintentar').click();
    await button('Compartir').waitFor();
    assert.equal(await page.getByRole('alert').count(), 0);
  });
});

describe('A leaderboard', () => {
  it('offers the score of a game that ended before it came, and outlives a failed player', async (test) => {
    const opened = await visit(test, `${SIMON}<arcade-leaderboard></arcade-leaderboard>`, {
      failing: 'online-leaderboard',
      late: 'replay',
    });
    const { page } = opened;
    await page
      .locator('arcade-leaderboard')
      .evaluate(
        (element, server) => void Object.assign(element, { game: 'simon', server }),
        server.url,
      );
    await loseSimon(opened);
    await opened.tryAgain();
    await page.locator('arcade-leaderboard').getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    await page.locator('arcade-leaderboard').getByRole('row', { name: /Ann/ }).waitFor();

    const next = await visit(test, board(), { failing: 'replay' });
    await next.button(/Watch/).click();
    await next.page.locator('[part~=notice]', { hasText: 'cannot be opened' }).waitFor();
    next.mend();
    await next.button(/Watch/).click();
    await next.button('Close').waitFor();
  });
});

describe('A room', () => {
  async function enter(test, game, view, chunks) {
    const room = `<arcade-room game="${game}" server="${server.url}"><${view}></${view}></arcade-room>`;
    const opened = await visit(test, room, chunks);
    await opened.button('Play online').click();
    await opened.page.getByLabel('Your name').fill('Ann');
    await opened.page.keyboard.press('Enter');
    return opened;
  }

  for (const [game, view, failing] of [
    ['uno', 'uno-table', 'uno-view'],
    ['simon', 'simon-board', 'party'],
    ['debris', 'debris-field', 'team-view'],
  ]) {
    it(`says in the lobby that ${failing} did not come`, async (test) => {
      const { page, tryAgain, errors } = await enter(test, game, view, { failing });
      await page.locator('[part~=lobby]').waitFor();
      await tryAgain();
      await page.locator(`${game}-rules`).getByRole('radio').first().waitFor({ state: 'attached' });
      assert.doesNotMatch(errors.join(), /Content Security Policy/);
    });
  }

  it('says that it lags for as long as the predictor does not come', async (test) => {
    const { page, button, mend } = await enter(test, 'debris', 'debris-field', {
      failing: 'predictor',
    });
    await button('Add bot').click();
    await button(/^Start/).click();
    const lag = page.locator('[part~=lag]');
    await lag.waitFor();
    mend();
    await lag.waitFor({ state: 'detached' });
    // The end of the match would take the warning away too, and bring this.
    assert.equal(await page.locator('[part~=footer]').count(), 0);
  });

  it("has the game's form, though the page brings a view of its own", async (test) => {
    const { page } = await enter(test, 'uno', 'my-table');
    await page.locator('uno-rules').getByRole('radio').first().waitFor({ state: 'attached' });
  });

  it('asks for its inside once while it connects, and once more as it needs it', async (test) => {
    const { page, asked, tryAgain, button } = await enter(test, 'uno', 'uno-table', {
      failing: 'interior',
    });
    await button('Try again').waitFor();
    assert.ok(asked.filter((name) => name === 'interior').length <= 2, `${asked}`);
    await page.waitForLoadState('networkidle');
    await tryAgain();
    await page.locator('[part~=lobby]').waitFor();
  });

  it('asks again by itself for a client that was dropped once', async (test) => {
    const room = `<arcade-room game="uno" server="${server.url}"></arcade-room>`;
    const { page, button } = await visit(test, room);
    await page.route(/keyed-client/, (route) => route.abort(), { times: 1 });
    await button('Play online').click();
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    await page.locator('[part~=lobby]').waitFor();
  });
});
