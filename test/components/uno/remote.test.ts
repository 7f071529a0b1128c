import { expect, fixtureSync } from '@open-wc/testing';
import { createUno } from '../../../models/uno/uno.js';
import { tap } from '../../support/channel.js';
import { sendKeys } from '../../support/commands.js';
import { nameOf, seeTable, words } from './table.js';

/** A table on a channel that serves one seat, or none, as a room or a replay does. */
async function serve(seat, hands = ['red-5 red-6 red-7', 'red-1 blue-2 blue-3'], options = {}) {
  const position = { top: 'red-3', hands: hands.map((hand) => hand.split(' ')) };
  const model = createUno({
    seed: 1,
    players: [{ name: 'Ann' }, { name: 'Bo' }],
    position,
    ...options,
  });
  const line = tap(new EventTarget(), 'uno');
  const table = Object.assign(document.createElement('uno-table'), {
    channel: line.channel,
    muted: true,
  });
  const see = seeTable(fixtureSync('<div></div>').appendChild(table));
  const status = async (fields) => {
    line.emit('status', { protocol: 1, connected: true, seat, ...fields });
    await see.settled();
  };
  /** Makes a move, and sends a state that has only its events. */
  const move = async (intent?) => {
    const before = model.view().history.length;
    if (intent) model.send(intent);
    const view = model.view(seat);
    line.emit('state', { ...view, history: view.history.slice(before) });
    await see.settled();
  };
  await status({});
  await move();
  return { ...see, line, status, move };
}

const play = (seat, card) => ({ type: 'play', seat, card });

describe('a <uno-table> at a seat of an online room', () => {
  it('shows that hand with no curtain, and offers nothing that ends the match', async () => {
    const see = await serve(1, ['red-5', 'blue-1'], { target: 0 });
    expect([see.hand(), see.dialog()]).to.eql([['blue 1'], undefined]);
    await see.move(play(0, 'red-5'));
    see.table.start();
    await see.press('Menu');
    expect(see.all('button').map(nameOf).join()).not.to.match(/Play again|Main menu|Save|Leave/);
    expect(see.line.heard.intent).to.eql([]);
  });

  it('keeps the whole log from states that carry only recent events', async () => {
    const see = await serve(0);
    await see.move(play(0, 'red-5'));
    await see.move();
    await see.move(play(1, 'red-1'));
    expect(see.news()).to.match(/^Bo played red 1\./);
    await see.press('Move log');
    expect(see.all('[part=log] li').map(words)).to.eql(['Ann played red 5.', 'Bo played red 1.']);
  });

  it('says that it is cut off, and takes no move until it is back', async () => {
    const see = await serve(0);
    see.table.focus();
    await see.status({ connected: false, cutOff: true });
    expect(see.news()).to.match(/No connection\./);
    await see.click('red 5');
    await sendKeys({ press: 'd' });
    expect([see.words('prompt').split('.')[0], see.line.heard.intent]).to.eql([
      'No connection',
      [],
    ]);
    await see.status({});
    await see.move();
    expect(see.words('prompt')).to.equal('Your turn: play a card or draw.');
    await see.press('red 5');
    expect(see.line.heard.intent).to.eql([play(0, 'red-5')]);
  });

  it('marks who is away', async () => {
    const see = await serve(0);
    await see.status({ away: [1] });
    expect(see.all('[part~=away]').map(words).join()).to.match(/^Bo.* away$/);
  });

  it('waits for the others once its player is ready', async () => {
    const see = await serve(0, ['red-5', 'blue-1']);
    await see.move(play(0, 'red-5'));
    await see.status({ ready: [1] });
    expect(see.offers('Next round')).to.equal(true);
    await see.status({ ready: [0] });
    expect([
      see.offers('Next round'),
      see.words('dialog').endsWith('Waiting for the others…'),
    ]).to.eql([false, true]);
  });

  it('says "Too late" when another player was quicker', async () => {
    const see = await serve(0);
    see.line.emit('refused', {
      intent: play(0, 'red-5'),
      error: { code: 'stale-state', message: 'seq 4' },
    });
    await see.settled();
    expect(see.words('prompt')).to.equal('Too late.');
  });

  it('grows to fill a television, for spectators', async () => {
    const see = await serve(null);
    const sizes = () =>
      ['seat', 'ring'].map((name) => see.part(name).getBoundingClientRect().width);
    const small = sizes();
    see.table.style.cssText = 'width: 1920px; height: 1080px; max-width: none; max-height: none';
    for (const [index, size] of sizes().entries()) expect(size).to.be.above(1.4 * small[index]);
    expect(see.hand()).to.eql([]);
  });
});

describe('a <uno-table> in a replay', () => {
  it('shows a hand and names the player, and offers no move or menu', async () => {
    const see = await serve(0, ['red-5', 'blue-1']);
    await see.status({ watching: true });
    await see.click('red 5');
    expect([see.words('prompt'), see.offers(/^(Menu|Draw)/)]).to.eql(['Ann’s turn', false]);
    await see.move(play(0, 'red-5'));
    expect([see.dialog(), see.offers('Next round')]).to.eql(['Ann wins the round', false]);
    expect(see.line.heard.intent).to.eql([]);
  });
});
