import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { RoomError } from '../../../channels/room.js';
import { CODE, FOUR_SEATS, seatFor } from '../../../stories/support/fake-room.js';
import { enterRoom, followLink, freshBrowser, openRoom, PLAYING, SERVER } from './room.js';

const withBo = (more) => FOUR_SEATS.with(1, seatFor(1, 'Bo', more));

describe('the people in an <arcade-room>', () => {
  freshBrowser();

  it('pick their own face, and a colour that nobody has', async () => {
    const see = await enterRoom({ id: 1 });
    await see.press('Your face and colour');
    const choice = (name) => see.all(`input[aria-label="${name}"]`)[0];
    expect(choice('Sky blue').disabled).to.equal(true);
    for (const name of ['Owl', 'Mint']) {
      choice(name).click();
      await see.settled();
    }
    await see.press('Done');
    expect(see.room.state.seats[1].look).to.deep.equal({ color: 'mint', face: 'owl' });
    expect(localStorage.getItem('arcade-elements:online:player')).to.contain('"face":"owl"');
  });

  it('see who the new host is', async () => {
    const see = await enterRoom();
    await see.press('Options for Bo', 'Make host');
    expect(see.room.asked).to.deep.equal([{ type: 'make-host', id: 1 }]);
    expect(see.words('[part=toast]')).to.equal('Bo is now the host.');
    expect(see.offers('Start')).to.equal(false);
  });

  it('see that the host has locked the room', async () => {
    const see = await enterRoom();
    see.all('[role=switch]')[0].click();
    await see.settled();
    expect(see.room.asked).to.deep.equal([{ type: 'lock', locked: true }]);
    expect(see.words('[part~=invite]')).to.contain('The host has locked the room.');
  });

  it('see who has left, and cannot remove them again', async () => {
    const see = await enterRoom(PLAYING);
    await see.update({ seats: withBo({ left: true, standIn: true }) });
    expect(see.words('[part=toast]')).to.equal('Bo has left.');
    await see.press('Room KWT RBZ');
    expect(see.players()[1]).to.equal('Bo Has left · A bot is standing in');
    expect(see.offers('Remove Bo')).to.equal(false);
  });

  it('are given an absent player’s seat by the host', async () => {
    const seats = withBo({ away: true, standIn: true });
    const see = await enterRoom({ ...PLAYING, seats, latecomers: [seatFor(4, 'Di')] });
    await see.press('Give a seat', 'Give Bo’s seat to Di', 'Give Bo’s seat to Di');
    expect(see.room.asked).to.deep.equal([{ type: 'give-seat', seat: 1, id: 4 }]);
  });

  it('take their seat back from a bot that stands in', async () => {
    const see = await enterRoom({ ...PLAYING, id: 1 });
    await see.update({ seats: withBo({ standIn: true }), onTurn: [1] });
    expect(see.news()).to.equal('A bot is playing for you.');
    await see.press('I’m back');
    expect(see.room.asked).to.deep.equal([{ type: 'resume' }]);
    expect(see.offers('I’m back')).to.equal(false);
  });

  it('get a sign of their turn, also with no timer', async () => {
    const see = await enterRoom({ ...PLAYING, onTurn: [1] });
    expect([see.words('[part=turn]'), see.all('.my-turn').length]).to.deep.equal(['Bo', 0]);
    await see.update({ onTurn: [0] });
    expect([see.words('[part=turn]'), see.all('.my-turn').length]).to.deep.equal(['Your turn', 1]);
  });

  it('keep their seat when they give up on a lost connection', async () => {
    const see = await enterRoom(PLAYING);
    await see.update({ connection: 'cut-off' });
    expect(see.offers('Leave')).to.equal(false);
    await see.press('Come back later');
    expect(see.offers('Return to KWT RBZ')).to.equal(true);
  });

  it('hear when a limit ends', async () => {
    const error = Object.assign(new RoomError('too-many-guesses', ''), { retryAfter: 42 });
    followLink(`uno-room=${CODE}`);
    const see = await openRoom({}, { client: { joinRoom: () => Promise.reject(error) } });
    await see.press('Just watch');
    expect(see.words('[role=alert]')).to.contain('in 42 seconds');
  });

  it('type no name when the site has signed them in, and leave no seat behind', async () => {
    const identity = sinon.stub().resolves('a.b.c');
    const see = await openRoom({ id: 1, seats: withBo({ signed: true }) }, { identity });
    expect(identity.called).to.equal(false);
    await see.press('Play online');
    expect(see.all('#name')).to.deep.equal([]);
    await see.press('Create room');
    expect(see.client.createRoom.args).to.deep.equal([
      [SERVER, { game: 'uno', name: undefined, options: undefined }],
    ]);
    expect(see.players()[1]).to.equal('Bo You · Signed in');
    expect(`${localStorage.getItem('arcade-elements:online:player')}`).not.to.contain('token-of');
  });

  it('get a signed seat back after a reload, but not after signing out', async () => {
    const state = { id: 1, seats: withBo({ signed: true }) };
    await (await openRoom(state, { identity: 'a.b.c' })).press('Play online', 'Create room');
    expect((await openRoom(state, { identity: 'a.b.c' })).players()).to.have.length(4);
    const signedOut = await openRoom(state, { identity: () => null });
    expect([signedOut.client.joinRoom.called, signedOut.all('#name').length]).to.deep.equal([
      false,
      1,
    ]);
  });

  it('type a name when the site has no token for them', async () => {
    const see = await openRoom({}, { identity: () => null });
    await see.press('Play online');
    expect(see.all('#name')).to.have.length(1);
  });
});
