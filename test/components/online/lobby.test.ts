import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { CODE, FOUR_SEATS, seatFor } from '../../../stories/support/fake-room.js';
import { sendKeys } from '../../support/commands.js';
import { enterRoom, freshBrowser, refusal } from './room.js';

describe('the lobby of an <arcade-room>', () => {
  freshBrowser();

  it('links to the page with the code, and never the token', async () => {
    const see = await enterRoom({}, { link: 'https://example.org/play?lang=de#games' });
    const copy = sinon.stub(navigator.clipboard, 'writeText').resolves();
    await see.press('Copy link');
    expect(copy.args).to.deep.equal([[`https://example.org/play?lang=de&uno-room=${CODE}#games`]]);
    expect(see.news()).to.equal('Copied');
    expect(see.all('[part=code]')[0].ariaLabel).to.equal('K W T R B Z');
    expect(see.element.shadowRoot.innerHTML + location.href).not.to.contain('token-of');
  });

  it('selects the link where the page may not use the clipboard', async () => {
    const see = await enterRoom();
    sinon.stub(navigator.clipboard, 'writeText').rejects();
    await see.press('Copy link');
    const { value, selectionStart, selectionEnd } = see.element.shadowRoot.activeElement;
    expect(value.slice(selectionStart, selectionEnd)).to.contain(`uno-room=${CODE}`);
  });

  it('lets the host add a bot, set the timer and start', async () => {
    const see = await enterRoom();
    await see.fill('.add-bot select', 'hard');
    await see.press('Add bot');
    await see.fill('.timer-setting select', '0');
    await see.press('Start');
    expect(see.room.asked).to.deep.equal([
      { type: 'add-bot', level: 'hard' },
      { type: 'set-timer', seconds: 0 },
      { type: 'start' },
    ]);
  });

  it('keeps the focus on a seat that is moved to the top by keyboard', async () => {
    const see = await enterRoom();
    see.button('Move Cy up').focus();
    for (let press = 0; press < 3; press++) await sendKeys({ press: 'Enter' });
    expect(see.room.asked.map(({ ids }) => ids)).to.deep.equal([
      [0, 2, 1, 3],
      [2, 0, 1, 3],
    ]);
    expect(see.focused()).to.equal('Move Cy up');
    expect(see.news()).to.equal('The order is now Cy, Ann, Bo, and Bolt.');
  });

  it('asks before removing a person, and not before removing a bot', async () => {
    const see = await enterRoom();
    await see.press('Remove Bolt', 'Remove Bo', 'Cancel');
    expect(see.players()).to.have.length(3);
    await see.press('Remove Bo', 'Remove Bo');
    expect(see.players()).to.deep.equal(['Ann You · Host', 'Cy']);
  });

  it('gives a guest no controls, until they become the host', async () => {
    const see = await enterRoom({ id: 1 });
    expect(['Start', 'Add bot', 'Remove Cy', 'Move Cy up'].filter(see.offers)).to.deep.equal([]);
    expect(see.words('.footer .hint')).to.equal('Waiting for Ann to start.');
    await see.update({ host: 1, seats: FOUR_SEATS.slice(1) });
    expect(see.news()).to.equal('Ann has left. You are now the host.');
    expect(see.offers('Start')).to.equal(true);
  });

  it('says why the match cannot start', async () => {
    const see = await enterRoom({ obstacle: { code: 'too-few-players', message: '' } });
    expect(see.words('.footer .hint')).to.equal('It takes at least 2 players.');
    expect(see.offers('Start')).to.equal(false);
  });

  it('does not start while the rules form flags a field', async () => {
    const see = await enterRoom();
    const [form] = see.all('uno-rules');
    const target = form.shadowRoot.querySelector('#target');
    target.value = 'lots';
    target.dispatchEvent(new Event('input'));
    await see.press('Start');
    expect(see.room.asked).to.deep.equal([]);
    expect(form.shadowRoot.activeElement === target).to.equal(true);
  });

  it('says what teams need', async () => {
    const obstacle = { code: 'bad-option', message: '' };
    const see = await enterRoom({
      obstacle,
      options: { teams: true },
      seats: FOUR_SEATS.slice(0, 3),
    });
    expect(see.words('.footer .hint')).to.equal('Teams need 4, 6, 8 or 10 players.');
  });

  it('keeps the screen awake, also after the page was hidden, until the player leaves', async () => {
    const lock = { release: sinon.spy() };
    const request = sinon.stub().resolves(lock);
    Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
    const see = await enterRoom();
    expect(request.args).to.deep.equal([['screen']]);
    for (const hidden of [true, false]) {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
    await see.press('Leave', 'Leave');
    delete document.hidden;
    delete navigator.wakeLock;
    expect([request.callCount, lock.release.callCount]).to.deep.equal([2, 2]);
  });

  it('shows teams, absence and names as text', async () => {
    const name = '<img src=x>';
    const seats = [seatFor(0, 'Ann', { team: 0 }), seatFor(1, name, { team: 1, away: true })];
    const see = await enterRoom({ seats });
    expect(see.players()).to.deep.equal([
      'Ann You · Host · Team Stars',
      `${name} Team Moons · Away`,
    ]);
    expect(see.all('img')).to.deep.equal([]);
  });

  it('puts a refused setting back, and says so', async () => {
    const see = await enterRoom();
    see.room.send = refusal('unavailable');
    await see.fill('.timer-setting select', '60');
    expect(see.all('.timer-setting select')[0].value).to.equal('30');
    expect(see.words('[role=alert]')).to.match(/cannot be reached/);
  });

  it('seats a spectator who gives a name, and remembers the seat', async () => {
    const see = await enterRoom({ id: null });
    await see.press('Take a seat');
    await see.fill('#name', 'Di');
    await see.press('Join');
    expect(see.dialog()).to.equal(undefined);
    expect(see.players().at(-1)).to.equal('Di You');
    expect(localStorage.getItem('arcade-elements:online:player')).to.contain('token-of-4');
  });

  it('goes to the first screen, and says why, when the player is removed', async () => {
    const see = await enterRoom({ id: 1 });
    await see.update({ connection: 'removed' });
    expect(see.words('[role=alert]')).to.equal('The host has removed you from the room.');
    expect(see.offers('Return to KWT RBZ')).to.equal(false);
  });

  it('shows any game’s own form for its rules, and sends the host’s edits', async () => {
    customElements.define('tiddlywinks-rules', class extends HTMLElement {});
    const game = 'tiddlywinks';
    const see = await enterRoom({ game, options: { winks: 4 } }, { game });
    const [form] = see.all('tiddlywinks-rules');
    expect(form).to.deep.include({ options: { winks: 4 }, seats: 4, readonly: false });
    form.options = { winks: 6 };
    form.dispatchEvent(new Event('change'));
    await see.settled();
    expect(see.room.state.options).to.deep.equal({ winks: 6 });
    await see.update({ host: 1 });
    expect(form.readonly).to.equal(true);
  });
});
