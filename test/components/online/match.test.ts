import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { FOUR_SEATS, seatFor } from '../../../stories/support/fake-room.js';
import { tap } from '../../support/channel.js';
import { drawn } from '../../support/clock.js';
import { sendKeys } from '../../support/commands.js';
import { enterRoom, freshBrowser, PLAYING } from './room.js';

const deadline = (seconds) => ({ endsAt: Date.now() + seconds * 1000, durationMs: seconds * 1000 });
const stopTime = () => sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });

describe('a match in an <arcade-room>', () => {
  freshBrowser();

  it('shows the view, hands it the focus, and takes the focus back in the lobby', async () => {
    const see = await enterRoom();
    expect(see.table.checkVisibility()).to.equal(false);
    see.button('Start').focus();
    await see.press('Start');
    await see.table.updateComplete;
    expect(see.table.shadowRoot.querySelectorAll('[part~=hand] button')).to.have.length(7);
    expect(document.activeElement === see.table).to.equal(true);
    await see.update({ phase: 'lobby' });
    expect(see.focused()).to.equal('Copy link');
  });

  it('counts down over a real-time game, shows a slow connection, and has no turn timer', async () => {
    const see = await enterRoom();
    const part = (name) => see.element.shadowRoot.querySelector(`[part~=${name}]`);
    const words = (name) => part(name)?.textContent.trim().replace(/\s+/g, ' ');
    expect(part('timer-setting')).to.not.equal(null);
    await see.update({ realTime: true });
    expect(part('timer-setting')).to.equal(null);

    const clock = stopTime();
    await see.update({ ...PLAYING, countdown: deadline(3) });
    expect([words('countdown'), part('timer')]).to.deep.equal(['Get ready 3', null]);
    await clock.tickAsync(1000);
    expect(words('countdown')).to.equal('Get ready 2');
    await see.update({ countdown: null, lagging: true });
    expect([part('countdown'), words('lag')]).to.deep.equal([null, 'Slow connection']);
    await see.update({ lagging: false });
    expect(part('lag')).to.equal(null);
  });

  it('leaves the focus with a page that has it', async () => {
    const see = await enterRoom();
    const field = see.element.parentNode.appendChild(document.createElement('input'));
    field.focus();
    await see.update(PLAYING);
    expect(document.activeElement === field).to.equal(true);
  });

  describe('on a page that scrolls', () => {
    afterEach(() => scrollTo(0, 0));

    /** Scrolls until this share of the room is above the window. */
    async function scrollPast({ element }, share) {
      element.style.cssText = 'height: 400px; margin-block: 200vh';
      scrollBy(0, element.getBoundingClientRect().top + share * 400);
      await drawn();
    }
    const topOf = ({ element }) => Math.round(element.getBoundingClientRect().top);

    it('comes wholly into sight for a match, for the lobby and for a rematch', async () => {
      const see = await enterRoom();
      see.element.focus({ preventScroll: true });
      for (const phases of [['playing'], ['lobby'], ['over', 'playing']]) {
        await scrollPast(see, 0.5);
        for (const phase of phases) await see.update({ ...PLAYING, phase });
        expect(topOf(see), `${phases}`).to.be.closeTo(0, 1);
      }
    });

    it('leaves the page alone during a match', async () => {
      const see = await enterRoom(PLAYING);
      see.element.focus({ preventScroll: true });
      await scrollPast(see, 0.5);
      await see.update({ connection: 'cut-off' });
      await see.update({ connection: 'connected' });
      await see.update({ phase: 'over' });
      expect(topOf(see)).to.be.closeTo(-200, 1);
    });

    it('leaves the page alone for a player who has scrolled away', async () => {
      const see = await enterRoom();
      see.element.focus({ preventScroll: true });
      await scrollPast(see, 1.5);
      await see.update(PLAYING);
      expect(topOf(see)).to.be.closeTo(-600, 1);
    });

    it('leaves the page alone while the focus is elsewhere', async () => {
      const see = await enterRoom();
      const other = see.element.parentNode.appendChild(document.createElement('button'));
      other.focus({ preventScroll: true });
      await scrollPast(see, 0.5);
      await see.update(PLAYING);
      expect(topOf(see)).to.be.closeTo(-200, 1);
    });
  });

  it('is the channel of the room’s game, with one game-over for the page', async () => {
    const see = await enterRoom(PLAYING);
    const [page, server] = [tap(see.element, 'uno'), tap(see.room.channel, 'uno')];
    const heard = sinon.spy();
    see.element.parentNode.addEventListener('game-over', heard);
    page.send({ type: 'draw', seat: 0 });
    see.room.channel.dispatchEvent(new CustomEvent('game-over', { detail: { score: 7 } }));
    expect(server.heard.intent).to.deep.equal([{ type: 'draw', seat: 0 }]);
    expect(heard.args.map(([{ detail }]) => detail)).to.deep.equal([{ score: 7 }]);
  });

  it('runs the timer down, and warns the player on turn once', async () => {
    const clock = stopTime();
    const see = await enterRoom({ ...PLAYING, turn: { seats: [1], ...deadline(30) } });
    expect(see.words('[part=timer]')).to.equal('Bo 30 s');
    await clock.tickAsync(21_000);
    expect(see.words('[part=timer]')).to.equal('Bo 9 s');
    expect(see.all('.fuse')[0].style.getPropertyValue('--left')).to.equal('0.3');
    expect(see.news()).not.to.contain('left');
    await see.update({ turn: { seats: [0], ...deadline(30) } });
    await clock.tickAsync(25_000);
    expect(see.words('[part=timer]')).to.equal('Your turn 5 s');
    expect(see.news()).to.equal('10 seconds left.');
  });

  it('counts down to the next round, with who is ready and who is away', async () => {
    stopTime();
    const see = await enterRoom(PLAYING);
    const seats = FOUR_SEATS.with(1, seatFor(1, 'Bo', { ready: true })).with(
      2,
      seatFor(2, 'Cy', { away: true, standIn: true }),
    );
    await see.update({ seats, countdown: deadline(20) });
    expect(see.words('.status')).to.equal('Next round 20 s 1 of 2 ready · Away: Cy');
    expect(see.news()).to.equal('Bo is ready. Cy is away.');
  });

  it('says that it is cut off, takes no keys, and gives the game back afterwards', async () => {
    const see = await enterRoom({ ...PLAYING, turn: { seats: [0], ...deadline(30) } });
    const server = tap(see.room.channel, 'uno');
    see.element.focus();
    await see.update({ connection: 'cut-off' });
    expect(see.dialog()).to.equal('Connection lost');
    expect(see.all('[part=timer]')).to.deep.equal([]);
    for (const press of ['d', 'Enter']) await sendKeys({ press });
    expect(server.heard.intent).to.deep.equal([]);
    await see.update({ connection: 'connected' });
    expect(see.news()).to.equal('You are connected again.');
    expect(document.activeElement === see.table).to.equal(true);
  });

  it('sends a reaction, shows it for a moment, and leaves no timer behind', async () => {
    const clock = stopTime();
    const see = await enterRoom(PLAYING);
    await see.press('React', 'Well played!');
    expect(see.words('[part=reaction]')).to.equal('Ann Well played!');
    expect(see.news()).to.equal('Ann: Well played!');
    expect(see.focused()).to.equal('React');
    await clock.tickAsync(4000);
    expect(see.all('[part=reaction]')).to.deep.equal([]);
    await see.update({ turn: { seats: [0], ...deadline(30) } });
    await see.press('React', 'Wow!');
    see.element.remove();
    await see.settled();
    expect(clock.countTimers()).to.equal(0);
  });

  it('opens the room’s dialog, where the host ends the match, and Escape closes it', async () => {
    const see = await enterRoom(PLAYING);
    see.element.focus();
    await see.press('Room KWT RBZ');
    expect(see.players()).to.have.length(4);
    await sendKeys({ press: 'Escape' });
    expect(see.dialog()).to.equal(undefined);
    await see.press('Room KWT RBZ', 'End the match', 'End the match');
    expect(see.room.asked).to.deep.equal([{ type: 'lobby' }]);
  });

  it('tells a latecomer that they play next', async () => {
    const see = await enterRoom({ ...PLAYING, id: null, spectators: 1 });
    expect(see.words('.status')).to.equal('You are watching');
    await see.press('Take a seat', 'Join');
    expect(see.words('.status')).to.match(/next match/);
  });

  it('offers a rematch, which the host can start without the others', async () => {
    const see = await enterRoom({ phase: 'over', match: 1 });
    await see.press('Rematch');
    expect(see.words('.rematch .hint')).to.equal('1 of 3 ready');
    await see.press('Start now');
    expect(see.room.asked).to.deep.equal([{ type: 'rematch' }, { type: 'start' }]);
    expect(see.news()).to.equal('The match begins.');
  });
});
