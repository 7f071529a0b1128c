import { expect, fixtureSync } from '@open-wc/testing';
import { bridge } from '../../../channels/index.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { sendKeys } from '../../support/commands.js';
import { click } from '../../support/pointer.js';
import { seeTable, sitDown } from './table.js';

const BOT_ON_TURN = {
  players: 'Ann, Bo:easy',
  hands: ['blue-8 blue-9', 'red-1 red-2 red-4'],
  position: { turn: 1 },
};

/** A button of the page's, above the table. */
function pageButton(see, press) {
  const button = Object.assign(document.createElement('button'), { textContent: 'Page' });
  button.addEventListener('click', press);
  see.model.before(button);
  return async () => {
    button.scrollIntoView();
    await click(button);
    await see.settled();
  };
}

describe('pausing a <uno-table>', () => {
  const time = controlledClock();

  for (const seat of [undefined, 0]) {
    it(`holds the bots while the menu is open, ${seat === 0 ? 'at the only person’s seat' : 'at a shared screen'}`, async () => {
      const see = await sitDown({ ...BOT_ON_TURN, seat });
      await drawn();
      await see.click('Menu', 'Rules');
      await time.tickAsync(20_000);
      expect(see.channel.state).to.include({ paused: true, turn: 1 });
      await sendKeys({ press: 'Escape' });
      await sendKeys({ press: 'Escape' });
      await time.tickAsync(3000);
      expect(see.channel.state).to.include({ paused: false, turn: 0 });
    });
  }

  it('lets the bots play on at a seat of someone else’s match, and says so', async () => {
    const near = await sitDown(BOT_ON_TURN);
    const { port1, port2 } = new MessageChannel();
    const channel = new EventTarget();
    const undo = [
      bridge(near.model, port1, { game: 'uno', side: 'model', seat: 0 }),
      bridge(channel, port2, { game: 'uno', side: 'view' }),
    ];
    const table = Object.assign(document.createElement('uno-table'), { channel });
    const far = seeTable(fixtureSync('<div></div>').appendChild(table));
    await until(() => far.offers('Menu'));
    await far.press('Menu');
    expect(far.words('dialog'))
      .to.include('The match goes on')
      .and.not.match(/Save|Leave/);
    await drawn();
    await time.tickAsync(3000);
    expect(near.channel.state).to.include({ paused: false, turn: 0 });
    for (const close of undo) close();
  });

  it('opens and closes the menu when the page sends pause and resume', async () => {
    const see = await sitDown(BOT_ON_TURN);
    for (const [type, dialog] of [
      ['pause', 'Menu'],
      ['resume', undefined],
    ]) {
      see.channel.send({ type });
      await see.settled();
      expect(see.dialog()).to.equal(dialog);
    }
  });

  it('follows a page’s toggle at the first press, and takes the focus back', async () => {
    const see = await sitDown({ ...BOT_ON_TURN, position: { top: 'blue-3' } });
    const toggle = pageButton(see, () =>
      see.channel.state.paused ? see.table.resume() : see.table.pause(),
    );
    see.table.focus();
    await toggle();
    expect([see.channel.state.paused, see.focused()]).to.eql([true, 'Resume']);
    await toggle();
    expect([see.channel.state.paused, see.focused()]).to.eql([false, 'blue 8']);
  });
});

describe('start() on a <uno-table>', () => {
  controlledClock();

  it('deals from the main menu with the focus in the game, and does nothing during a match', async () => {
    const see = await sitDown({ rules: 'house-3' });
    const start = pageButton(see, () => see.table.start());
    see.table.pause();
    see.table.resume();
    await start();
    expect(see.channel.state).to.include({ phase: 'playing', rules: 'house-3' });
    expect(document.activeElement === see.table).to.equal(true);
    await start();
    expect(see.channel.heard.intent.map(({ type }) => type)).to.eql(['new-match']);
  });

  it('asks before it discards a match', async () => {
    const see = await sitDown(BOT_ON_TURN);
    await see.press('Menu', 'Leave');
    see.table.start();
    await see.settled();
    expect(see.dialog()).to.equal('Discard the unfinished match?');
  });

  it('plays again after a match', async () => {
    const see = await sitDown({ players: 'Ann, Bo:easy', hands: ['red-5', 'blue-1'], target: 0 });
    await see.press('red 5');
    see.table.start();
    expect(see.channel.state.phase).to.equal('playing');
  });
});

describe('the card backs of a <uno-table>', () => {
  it('all show the page’s picture', async () => {
    const see = await sitDown(BOT_ON_TURN);
    see.table.style.setProperty('--arcade-card-back-image', 'url("data:image/svg+xml,logo")');
    const pictures = see
      .all('[part=card-back]')
      .map((back) => getComputedStyle(back, '::before').backgroundImage);
    expect(pictures.length).to.be.above(3);
    expect(new Set(pictures)).to.eql(new Set(['url("data:image/svg+xml,logo")']));
  });
});
