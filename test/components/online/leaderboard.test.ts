import { expect, fixtureSync, waitUntil } from '@open-wc/testing';
import sinon from 'sinon';
import { emitGameOver } from '../../../channels/events.js';
import { leaderboardClient } from '../../../components/online/leaderboard/client.js';
import * as de from '../../../components/strings/de.js';
import { createSimon } from '../../../models/index.js';
import { fakeLeaderboard } from '../../../stories/support/fake-leaderboard.js';
import { sendKeys } from '../../support/commands.js';
import { loseSimon } from '../../support/played.js';
import { fixture, freshBrowser, refusal, see, SERVER, words } from './room.js';

// A stand-in, so that these tests do not depend on the player's own.
customElements.define('arcade-replay', class extends HTMLElement {});

const stopTime = () => sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

const tokenFor = (sub, name) => `e30.${btoa(JSON.stringify({ sub, name }))}.signature`;

async function openBoard({ server = fakeLeaderboard(), address = SERVER, ...properties } = {}) {
  const client = {
    page: sinon.stub().callsFake(server.page),
    submit: sinon.stub().callsFake(server.submit),
    replay: server.replay,
  };
  const element = document.createElement('arcade-leaderboard');
  Object.assign(element, { game: 'simon', server: address, client, ...properties });
  const page = fixtureSync('<div></div>');
  page.append(element);
  const seen = see(element);
  await seen.settled();
  return {
    ...seen,
    client,
    server,
    rows: (part = 'row') => seen.all(`[part~=${part}]`).map(words),
    async finishGame(rounds, options = {}) {
      const model = loseSimon(createSimon({ seed: rounds, ...options }), rounds);
      emitGameOver(page, { ...model.result(), replay: model.replay() });
      await seen.settled();
      return model;
    },
    /** As a view does once its end screen shows. `additions` fills with what the board hands it. */
    async finishOnScreen(rounds) {
      const model = loseSimon(createSimon({ seed: rounds }), rounds);
      const result = { ...model.result(), replay: model.replay() };
      const additions = {};
      const show = (more) => Object.assign(additions, more);
      emitGameOver(page, result);
      const detail = { result, show, signal: new AbortController().signal };
      page.dispatchEvent(new CustomEvent('game-ending', { detail, bubbles: true }));
      await seen.settled();
      return additions;
    },
    async sendAs(name) {
      await seen.fill('#name', name);
      await seen.press('Send');
    },
  };
}

describe('<arcade-leaderboard>', () => {
  freshBrowser();

  it('shows all time, this week and today, by keyboard', async () => {
    const board = await openBoard();
    expect(board.rows()).to.have.length(10);
    expect(board.rows()[0]).to.equal('1 Ann 24');
    board.element.focus();
    await sendKeys({ press: 'ArrowLeft' });
    expect(board.rows()).to.have.length(7);
    await sendKeys({ press: 'ArrowLeft' });
    expect(board.rows()).to.have.length(3);
  });

  it('does not let a slow answer replace a later one', async () => {
    const board = await openBoard();
    let answer;
    board.client.page.onSecondCall().returns(new Promise((resolve) => (answer = resolve)));
    for (const period of ['week', 'day']) board.all(`[value=${period}]`)[0].click();
    await board.settled();
    answer(await board.server.page({}, { period: 'week' }));
    await board.settled();
    expect(board.rows()).to.have.length(3);
  });

  it('sends nothing until the player agrees', async () => {
    const board = await openBoard();
    await board.finishGame(2);
    expect(board.news()).to.match(/^You scored \d+/);
    await board.press('Send');
    expect(board.words('.complaint')).to.equal('Type a name.');
    await board.press('No, thanks');
    expect(board.all('[part=offer]')).to.deep.equal([]);
    expect(board.client.submit.called).to.equal(false);
    expect(JSON.stringify(board.client.page.args)).not.to.match(/seed|steps/);
  });

  it('makes no offer for a game of several players', async () => {
    const board = await openBoard();
    const party = createSimon({ players: ['Bolt', 'Cog'].map((name) => ({ name, bot: 'easy' })) });
    party.send({ type: 'start' });
    party.advance(3_600_000);
    emitGameOver(board.element, { ...party.result(), replay: party.replay() });
    await board.settled();
    expect(board.all('[part=offer]')).to.deep.equal([]);
    expect(board.client.page.callCount).to.equal(1);
  });

  it('asks for a name once, and marks the player’s row, also below the top ten', async () => {
    const board = await openBoard();
    const model = await board.finishGame(1);
    await board.sendAs(' Zoë ');
    expect(board.client.submit.args[0].slice(1)).to.deep.equal(['Zoë', model.replay()]);
    expect(board.rows('own-row')).to.deep.equal([`13 Zoë You ${model.result().score}`]);
    expect(board.news()).to.contain('number 13');

    board.element.remove();
    const reloaded = await openBoard({ server: board.server });
    expect(reloaded.rows('own-row')).to.have.length(1);
    await reloaded.finishGame(2);
    expect(reloaded.all('#name')).to.deep.equal([]);
    await reloaded.press('Send as Zoë');
    expect(reloaded.client.submit.callCount).to.equal(1);
  });

  it('keeps a send that fails, and tries again after a wait and after a reload', async () => {
    const clock = stopTime();
    const board = await openBoard();
    board.client.page.callsFake(refusal('unavailable'));
    board.client.submit.callsFake(refusal('unavailable'));
    await board.finishGame(2);
    await board.sendAs('Zoë');
    expect(board.words('.note')).to.match(/kept, and will be sent again/);
    await clock.tickAsync(5000);
    expect(board.client.submit.callCount).to.equal(2);
    window.dispatchEvent(new Event('online'));
    await board.settled();
    expect(board.client.submit.callCount).to.equal(3);
    board.element.remove();
    expect(clock.countTimers()).to.equal(0);

    const reloaded = await openBoard();
    expect(reloaded.rows('own-row')).to.have.length(1);
    await clock.tickAsync(600_000);
    expect(reloaded.client.submit.callCount).to.equal(1);
  });

  it('keeps an unanswered offer through a worse game and a reload, until it is answered', async () => {
    const board = await openBoard();
    const best = await board.finishGame(4);
    await board.finishGame(1);
    board.element.remove();
    const reloaded = await openBoard();
    await reloaded.sendAs('Zoë');
    expect(reloaded.client.submit.args[0][2]).to.deep.equal(best.replay());
    reloaded.element.remove();
    expect((await openBoard()).all('[part=offer]')).to.deep.equal([]);
  });

  it('keeps an offer for each board', async () => {
    const board = await openBoard();
    await board.finishGame(4);
    await board.finishGame(1, { mode: 'classic' });
    await board.sendAs('Zoë');
    await board.press('Send as Zoë');
    const modes = board.client.submit.args.map(([, , replay]) => replay.options.mode);
    expect(modes).to.deep.equal(['classic', 'morse']);
  });

  it('makes the offer although the server hangs', async () => {
    const clock = stopTime();
    const board = await openBoard();
    board.client.page.returns(new Promise(() => {}));
    await board.finishGame(2);
    await clock.tickAsync(2000);
    expect(board.offers('Send')).to.equal(true);
  });

  it('sends a kept score from a page with another game’s board', async () => {
    localStorage.setItem('arcade-elements:online:outbox', await fixture('outbox-1'));
    const board = await openBoard({ game: 'debris' });
    expect(board.client.submit.args[0][0]).to.include({ game: 'simon' });
    expect(board.all('.note')).to.deep.equal([]);
  });

  it('opens what version 1 stored', async () => {
    for (const name of ['entries', 'outbox']) {
      localStorage.setItem(`arcade-elements:online:${name}`, await fixture(`${name}-1`));
    }
    const board = await openBoard();
    expect(board.client.submit.args[0][1]).to.equal('Zoë');
    expect(board.client.page.args[0][1].own).to.deep.equal(['Di']);
    expect(board.rows('own-row')).to.deep.equal(['4 Di You 18']);
  });

  it('says why a run is refused, and does not send it again', async () => {
    const clock = stopTime();
    const board = await openBoard();
    board.client.submit.callsFake(refusal('wrong-day'));
    await board.finishGame(2);
    await board.sendAs('Zoë');
    await clock.tickAsync(600_000);
    expect(board.words('.note')).to.equal('A daily game counts only on its own day.');
    expect(board.client.submit.callCount).to.equal(1);
  });

  it('asks for another name when one is refused, and keeps the score but not that name', async () => {
    const board = await openBoard();
    board.client.submit.callsFake(refusal('bad-name'));
    await board.finishGame(2);
    await board.sendAs('Rude');
    expect(board.words('.complaint')).to.equal('That name cannot be used. Try another.');
    board.element.remove();
    const reloaded = await openBoard();
    expect(reloaded.all('#name')[0].value).to.equal('');
  });

  it('does not mark someone else’s sending of the same run', async () => {
    const board = await openBoard();
    board.client.submit.resolves({ id: 'Ann', name: 'Ann', board: 'morse', isOwn: false });
    await board.finishGame(2);
    await board.sendAs('Zoë');
    expect(board.words('.note')).to.match(/on the board already/);
    expect(board.rows('own-row')).to.deep.equal([]);
  });

  it('asks on the game’s end screen too, and hands it the rank', async () => {
    const board = await openBoard();
    const screen = await board.finishOnScreen(3);
    const find = (selector) => screen.offer.shadowRoot.querySelector(selector);
    find('button').click();
    await board.settled();
    find('input').value = 'Zoë';
    find('input').dispatchEvent(new Event('input'));
    find('button').click();
    await board.settled();
    expect(screen).to.deep.equal({ offer: null, rank: 12 });
    expect(board.all('[part=offer]')).to.deep.equal([]);

    const next = await board.finishOnScreen(1);
    expect(words(next.offer.shadowRoot)).to.match(/^Put 1 on the board as Zoë/);
    await board.press('Send as Zoë');
    expect(words(next.offer.shadowRoot)).to.equal('Sent. Your best, 3, keeps you at number 12.');
  });

  it('sends a signed player’s run with a fresh token, and as nobody else', async () => {
    let token = tokenFor('user-1', 'Ada');
    const board = await openBoard({ identity: async () => token });
    board.client.submit.callsFake(refusal('identity-expired'));
    await board.finishGame(2);
    expect(board.offers('Change name')).to.equal(false);
    await board.press('Send as Ada');
    board.element.remove();

    for (const other of [
      { identity: tokenFor('user-2', 'Bo') },
      { identity: token, address: 'https://other.example.org' },
      {},
    ]) {
      const visit = await openBoard(other);
      expect(visit.client.submit.called).to.equal(false);
      visit.element.remove();
    }
    token += '-renewed';
    expect((await openBoard({ identity: () => token })).client.submit.args[0][3]).to.equal(token);
  });

  it('marks a signed player, and loads a picture only from a safe address', async () => {
    const row = (id, more) => ({ id, name: 'Ada', rank: 1, score: 1, ...more });
    const rows = [
      row('guest', { picture: `${location.origin}/a.png` }),
      row('unsafe', { signed: true, picture: 'javascript:alert(1)' }),
      row('broken', { signed: true, picture: `${location.origin}/package.json` }),
    ];
    const page = async () => ({ boards: [], rows });
    const board = await openBoard({ server: { page, submit() {} } });
    expect(board.all('[part=picture]')).to.have.length(2);
    expect(board.all('img')).to.have.length(1);
    await waitUntil(() => board.all('img')[0].hidden, 'hides', { timeout: 10_000 });
  });

  for (const [status, tries, isKept] of [
    [413, 1, false],
    [403, 1, true],
    [502, 2, true],
  ]) {
    it(`understands a proxy’s page with the status ${status}`, async () => {
      const clock = stopTime();
      const answer = { ok: false, status, json: () => Promise.reject(new SyntaxError('<html>')) };
      const fetch = sinon.stub(window, 'fetch').resolves(answer);
      const board = await openBoard({
        server: { ...fakeLeaderboard(), submit: leaderboardClient.submit },
      });
      await board.finishGame(2);
      await board.sendAs('Zoë');
      await clock.tickAsync(5000);
      expect(fetch.callCount).to.equal(tries);
      board.element.remove();
      expect((await openBoard()).client.submit.called).to.equal(isKept);
    });
  }

  it('follows a game to its board, unless the page has fixed another', async () => {
    const free = await openBoard();
    const fixed = await openBoard({ options: '{"mode":"morse"}' });
    await free.finishGame(2, { mode: 'classic' });
    await fixed.settled();
    expect(words(free.all('select')[0].selectedOptions[0])).to.equal('Classic');
    expect([free.offers('Send'), fixed.offers('Send')]).to.deep.equal([true, false]);
  });

  it('makes no offer for another game, or for options that are not ranked', async () => {
    const board = await openBoard();
    emitGameOver(board.element, { game: 'debris', score: 1, replay: { options: {} } });
    board.client.page.callsFake(refusal('not-ranked'));
    await board.finishGame(2);
    expect(board.offers('Send')).to.equal(false);
    expect(board.words('.note')).to.match(/not ranked/);
  });

  it('opens a row’s replay, and gives the focus back to the row', async () => {
    const board = await openBoard();
    const model = await board.finishGame(2);
    await board.sendAs('Zoë');
    board.button('Watch the replay by Zoë').focus();
    await board.press('Watch the replay by Zoë');
    const [player] = board.all('arcade-replay');
    expect(player.replay).to.deep.equal(model.replay());
    player.dispatchEvent(new Event('close'));
    await board.settled();
    expect(board.focused()).to.equal('Watch the replay by Zoë');
  });

  it('offers to try again when the server is down', async () => {
    const board = await openBoard({ server: { page: refusal('unavailable'), submit() {} } });
    expect(board.words('[part=notice]')).to.equal('The leaderboard cannot be reached.');
    board.client.page.callsFake(fakeLeaderboard().page);
    await board.press('Try again');
    expect(board.rows()).to.have.length(10);
  });

  it('does not load again when a framework sets equal options', async () => {
    const board = await openBoard({ options: { mode: 'classic' } });
    board.element.options = { mode: 'classic' };
    await board.settled();
    expect(board.client.page.callCount).to.equal(1);
  });

  for (const scheme of ['light', 'dark']) {
    it(`passes axe and fits a phone with long names, on a ${scheme} page`, async () => {
      const server = fakeLeaderboard(['<img src=x>', 'W'.repeat(200), 'Cy', 'Di']);
      const board = await openBoard({ server, strings: de.leaderboard });
      Object.assign(board.element.style, { colorScheme: scheme, width: '328px' });
      await board.finishGame(2);
      await expect(board.element).to.be.accessible();
      expect(board.rows()[0]).to.equal('1 <img src=x> 24');
      for (const box of board.all('.sheet, .rows'))
        expect(box.scrollWidth).to.equal(box.clientWidth);
    });
  }
});
