import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { RoomError } from '../../../channels/room.js';
import { CODE, FakeRoom } from '../../../stories/support/fake-room.js';
import { controlledClock } from '../../support/clock.js';
import { sendKeys } from '../../support/commands.js';
import { enterRoom, fixture, followLink, freshBrowser, openRoom, refusal, SERVER } from './room.js';

describe('getting into an <arcade-room>', () => {
  freshBrowser();

  it('asks the server for nothing until the player does', async () => {
    const { client, offers } = await openRoom();
    expect(offers('Play online')).to.equal(true);
    expect(client.createRoom.called || client.joinRoom.called).to.equal(false);
  });

  it('creates a room by keyboard alone, with the page’s options', async () => {
    const see = await openRoom({}, { options: { stacking: 'up' }, server: `${SERVER}/` });
    see.element.focus();
    await sendKeys({ press: 'Enter' });
    expect(see.focused()).to.equal('name');
    await sendKeys({ type: ' Ann ' });
    await sendKeys({ press: 'Enter' });
    await see.settled();
    expect(see.client.createRoom.args).to.deep.equal([
      [SERVER, { game: 'uno', name: 'Ann', options: { stacking: 'up' } }],
    ]);
    expect(see.words('[part=code]')).to.equal('KWT RBZ');
    expect(see.focused()).to.equal('Copy link');
  });

  it('creates one room when Enter is pressed twice', async () => {
    const see = await openRoom({}, { client: { createRoom: () => new Promise(() => {}) } });
    await see.press('Play online');
    await see.fill('#name', 'Ann');
    see.all('#name')[0].focus();
    await sendKeys({ press: 'Enter' });
    await sendKeys({ press: 'Enter' });
    expect(see.client.createRoom.callCount).to.equal(1);
  });

  it('takes a code as people type it', async () => {
    const see = await openRoom({ id: 1 });
    await see.press('Join with a code');
    await see.fill('#code', ' kwt-rbz ');
    await see.fill('#name', 'Bo');
    await see.press('Join');
    expect(see.client.joinRoom.args).to.deep.equal([[SERVER, CODE, { name: 'Bo' }]]);
  });

  it('says what is wrong with a code and a name, and sends neither', async () => {
    const see = await openRoom();
    await see.press('Join with a code');
    await see.fill('#code', 'HELLO');
    await see.fill('#name', ' \u200b ');
    await see.press('Join');
    expect(see.words('#code-complaint')).to.match(/6 letters/);
    expect(see.words('#name-complaint')).to.equal('Type a name.');
    expect(see.focused()).to.equal('code');
    expect(see.client.joinRoom.called).to.equal(false);
  });

  for (const [code, where, words] of [
    ['no-such-room', '#code-complaint', /no room with that code/],
    ['name-taken', '#name-complaint', /has that name/],
    ['too-many-guesses', '[role=alert]', /Too many tries/],
    ['unreachable', '[role=alert]', /cannot be reached/],
    ['from-a-newer-server', '[role=alert]', /Something went wrong/],
  ]) {
    it(`puts the refusal ${code} in a player’s words, and keeps what was typed`, async () => {
      followLink(`uno-room=${CODE}`);
      const see = await openRoom({}, { client: { joinRoom: refusal(code) } });
      await see.fill('#name', 'Bo');
      await see.press('Join');
      expect(see.words(where)).to.match(words);
      expect(see.words('.stage')).not.to.contain('For developers');
      expect(console.warn.lastCall.firstArg).to.contain('For developers');
      expect(see.all('#name')[0].value).to.equal('Bo');
    });
  }

  it('says which game a code is for', async () => {
    const error = Object.assign(new RoomError('other-game', ''), { game: 'four-in-a-row' });
    const see = await openRoom({}, { client: { joinRoom: () => Promise.reject(error) } });
    await see.press('Join with a code');
    await see.fill('#code', CODE);
    await see.press('Just watch');
    expect(see.words('#code-complaint')).to.match(/different game.*page of Four in a row/);
  });

  it('opens a link on the name, and a big screen’s link on the room', async () => {
    followLink(`uno-room=${CODE.toLowerCase()}`);
    const guest = await openRoom();
    expect(guest.all('#code')[0].value).to.equal('KWT RBZ');
    await guest.press('Back');
    followLink(`uno-watch=${CODE}`);
    const screen = await openRoom({ id: null });
    expect(screen.client.joinRoom.args).to.deep.equal([[SERVER, CODE, { watch: true }]]);
    expect(screen.offers('Take a seat')).to.equal(true);
  });

  it('tells the player and the developer of a bad address', async () => {
    const see = await openRoom({}, { server: 'localhost:2567' });
    expect(see.words('[role=alert]')).to.match(/cannot be played online/);
    expect(see.offers('Play online')).to.equal(false);
    expect(console.warn.lastCall.firstArg).to.contain('"server" takes an address');
  });
});

describe('getting back into an <arcade-room>', () => {
  freshBrowser();
  const clock = controlledClock();
  const BY_TOKEN = [SERVER, CODE, { token: 'token-of-0' }];

  async function afterReload(properties) {
    const before = await enterRoom();
    before.element.remove();
    await before.settled();
    expect(before.room.asked).to.deep.equal([{ type: 'close' }]);
    return openRoom({}, properties);
  }

  it('returns to the seat after a reload', async () => {
    const see = await afterReload();
    expect(see.client.joinRoom.args).to.deep.equal([BY_TOKEN]);
    expect(see.players()[0]).to.equal('Ann You · Host');
  });

  it('opens what version 1 stored', async () => {
    localStorage.setItem('arcade-elements:online:player', await fixture('player-1'));
    sessionStorage.setItem('arcade-elements:online:tab', await fixture('tab-1'));
    expect((await openRoom()).client.joinRoom.args).to.deep.equal([BY_TOKEN]);
  });

  it('keeps its connection when it is moved, and comes back when it is mounted again', async () => {
    const { element, room, client, settled } = await enterRoom();
    const parent = element.parentNode;
    parent.append(element);
    await settled();
    expect(room.asked).to.deep.equal([]);
    element.remove();
    await settled();
    parent.append(element);
    await settled();
    expect(client.joinRoom.args).to.deep.equal([BY_TOKEN]);
  });

  it('takes the seat in a second tab that follows the link', async () => {
    await enterRoom();
    sessionStorage.clear();
    followLink(`uno-room=${CODE}`);
    expect((await openRoom()).client.joinRoom.args).to.deep.equal([BY_TOKEN]);
  });

  it('offers the way back in a new tab', async () => {
    await enterRoom();
    sessionStorage.clear();
    const see = await openRoom();
    await see.press('Return to KWT RBZ');
    expect(see.client.joinRoom.args).to.deep.equal([BY_TOKEN]);
  });

  it('keeps trying while the server is down', async () => {
    const joinRoom = sinon.stub().callsFake(refusal('unreachable'));
    joinRoom.onThirdCall().resolves(new FakeRoom());
    const see = await afterReload({ client: { joinRoom: (...given) => joinRoom(...given) } });
    await clock.tickAsync(2000);
    expect(see.words('[role=status]')).to.equal('Connecting…');
    await clock.tickAsync(2000);
    expect(see.players()).to.have.length(4);
  });

  it('stops trying at Cancel', async () => {
    const see = await afterReload({ client: { joinRoom: refusal('unreachable') } });
    await see.press('Cancel');
    await clock.tickAsync(10_000);
    expect(see.client.joinRoom.callCount).to.equal(1);
    expect(see.offers('Return to KWT RBZ')).to.equal(true);
  });

  it('asks for a name when the seat is gone', async () => {
    const see = await afterReload({ client: { joinRoom: refusal('bad-token') } });
    expect(see.words('[role=alert]')).to.match(/old seat is gone/);
    expect(see.all('#name')[0].value).to.equal('Ann');
  });

  it('says so, and forgets the seat, when the room is gone', async () => {
    const see = await afterReload({ client: { joinRoom: refusal('no-such-room') } });
    expect(see.words('[role=alert]')).to.equal('That room has closed.');
    expect(see.offers('Return to KWT RBZ')).to.equal(false);
  });

  it('does not go back after Leave, also when it came by a link', async () => {
    followLink(`uno-room=${CODE}`);
    const see = await openRoom();
    await see.fill('#name', 'Ann');
    await see.press('Join', 'Leave', 'Leave');
    expect(see.room.asked).to.deep.equal([{ type: 'leave' }]);
    const reloaded = await openRoom();
    expect(reloaded.offers('Play online')).to.equal(true);
    expect(reloaded.offers('Return to KWT RBZ')).to.equal(false);
  });

  it('takes the seat back from another tab, also with storage blocked', async () => {
    const blocked = sinon.stub(Storage.prototype, 'setItem').throws();
    const see = await enterRoom();
    await see.update({ connection: 'taken-over' });
    expect(see.dialog()).to.equal('Playing somewhere else');
    see.room.state = { ...see.room.state, connection: 'connected' };
    await see.press('Play here');
    expect(see.client.joinRoom.args).to.deep.equal([BY_TOKEN]);
    expect(see.dialog()).to.equal(undefined);
    blocked.restore();
    await see.press('Leave', 'Leave');
  });
});
