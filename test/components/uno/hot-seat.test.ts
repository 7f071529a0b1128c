import { expect, fixtureSync } from '@open-wc/testing';
import { bridge } from '../../../channels/index.js';
import { controlledClock, until } from '../../support/clock.js';
import { LIFT, seeTable, sitDown } from './table.js';

const TWO = { players: 'Ann, Bo', hands: ['red-5 green-7 green-8', 'blue-1 blue-2 yellow-9'] };

function expectCurtain(see, name) {
  expect(see.dialog()).to.equal(`${name}’s turn`);
  expect(see.hand()).to.eql([]);
  // Every face that is drawn lies on the discard pile.
  expect(see.all('[part=card]:not([part=discard-pile] *)').length).to.equal(0);
}

describe('people who share a <uno-table>', () => {
  const time = controlledClock();

  it('see no hand until the person on turn lifts the curtain', async () => {
    const see = await sitDown(TWO);
    expectCurtain(see, 'Ann');
    expect(see.root.innerHTML).not.to.match(/red.5|green.[78]|blue.[12]|yellow.9/);
    await see.press(LIFT);
    expect(see.hand()).to.eql(['red 5', 'green 7', 'green 8']);
    await see.press('red 5');
    expectCurtain(see, 'Bo');
    expect(see.root.innerHTML).not.to.match(/green.[78]|blue.[12]|yellow.9/);
  });

  it('are told what happened since their last turn, and no more', async () => {
    const hands = ['red-5 red-6 red-7', 'red-1 blue-2 blue-3', 'red-9 green-1 green-2'];
    const see = await sitDown({ players: 'Ann, Bo, Cy', hands });
    await see.press(LIFT, 'red 5', LIFT, 'red 1', LIFT, 'red 9');
    expect(see.words('log')).to.equal('Bo played red 1.Cy played red 9.');
    expect(see.news()).to.equal('Bo played red 1. Cy played red 9. Ann’s turn');
  });

  it('look at a drawn card until Done, and leave no trace of it', async () => {
    const see = await sitDown({ ...TWO, position: { drawPile: ['blue-6'] } });
    await see.press(LIFT, /^Draw/);
    expect(see.news()).to.include('You drew blue 6.');
    await see.press('Done');
    expectCurtain(see, 'Bo');
    await see.press('Move log');
    expect(see.root.innerHTML).not.to.match(/blue.6/);
  });

  it('need no Done after a draw, and a press that was meant for it lifts no curtain', async () => {
    const see = await sitDown({ ...TWO, position: { drawPile: ['blue-6'] } });
    await see.click(LIFT, /^Draw/);
    await time.tickAsync(2900);
    expect(see.hand()).to.include('blue 6');
    await time.tickAsync(200);
    await see.press(LIFT);
    expectCurtain(see, 'Bo');
    await time.tickAsync(1000);
    await see.press(LIFT);
    expect(see.hand()).to.eql(['yellow 9', 'blue 1', 'blue 2']);
  });

  it('are not hurried while a drawn card can be played', async () => {
    const see = await sitDown({ ...TWO, position: { drawPile: ['red-9'] } });
    await see.click(LIFT, /^Draw/);
    await time.tickAsync(10_000);
    expect(see.hand()).to.include('red 9');
  });

  it('look at the cards of an accepted Wild Draw Four until Done', async () => {
    const see = await sitDown({ ...TWO, hands: ['wild-draw4 green-7 green-8', 'blue-1'] });
    await see.press(LIFT, 'Wild Draw Four', 'green', LIFT, /^Accept/);
    expect(see.hand()).to.have.length(5);
    await see.press('Done');
    expectCurtain(see, 'Ann');
  });

  it('show a challenged hand to the challenger alone, once', async () => {
    const hands = ['wild-draw4 green-7 green-8 yellow-4', 'blue-1'];
    const see = await sitDown({ ...TWO, hands });
    await see.press(LIFT, 'Wild Draw Four', 'green', LIFT, /^Challenge/);
    expect(see.dialog()).to.equal('No bluff: Ann held no red card.');
    expect(see.all('[role=dialog] [role=img]').length).to.equal(3);
    expect(see.news()).to.include('yellow 4, green 7, green 8');
    await see.press('Done');
    expectCurtain(see, 'Ann');
    expect(see.news()).not.to.include('yellow 4');
    await see.press(LIFT, 'green 7', LIFT);
    expect(see.dialog()).to.equal(undefined);
  });

  it('see the hand that Swap Hands brought, and the partner is told', async () => {
    const see = await sitDown({ ...TWO, hands: ['wild-swap green-7 green-8', 'blue-1'] });
    await see.press(LIFT, 'Swap Hands', 'green', /^Bo/);
    expect(see.hand()).to.eql(['blue 1']);
    await see.press('Done');
    expect(see.words('log')).to.include('Ann swapped hands with Bo.');
    await see.press(LIFT);
    expect(see.hand()).to.eql(['green 7', 'green 8']);
  });

  describe('who click twice', () => {
    async function doubleClick(see, first, second) {
      for (const [index, name] of [first, second].entries()) {
        see.button(name).dispatchEvent(new MouseEvent('click', { detail: index + 1 }));
        await see.settled();
      }
    }

    it('do not lift the next curtain', async () => {
      const see = await sitDown(TWO);
      await see.press(LIFT);
      await doubleClick(see, 'red 5', LIFT);
      expectCurtain(see, 'Bo');
    });

    it('do not press what was behind the curtain', async () => {
      const see = await sitDown(TWO);
      await doubleClick(see, LIFT, /^Draw/);
      expect(see.hand()).to.have.length(3);
    });

    it('do not put away the cards that they have accepted', async () => {
      const see = await sitDown({ ...TWO, hands: ['wild-draw4 green-7 green-8', 'blue-1'] });
      await see.press(LIFT, 'Wild Draw Four', 'green', LIFT);
      await doubleClick(see, /^Accept/, 'Done');
      expect(see.hand()).to.have.length(5);
    });

    it('play one card of a chain', async () => {
      const see = await sitDown({ ...TWO, rules: 'house-2', hands: ['red-5 red-6 red-7', 'wild'] });
      await see.press(LIFT);
      await doubleClick(see, 'red 5', 'red 6');
      expect(see.hand()).to.eql(['red 6', 'red 7']);
    });

    function miss(see) {
      see.part('hand').dispatchEvent(new MouseEvent('click', { detail: 1 }));
    }
    async function clickAgain(see, name) {
      see.button(name).dispatchEvent(new MouseEvent('click', { detail: 2 }));
      await see.settled();
    }

    it('play a card that their first click missed', async () => {
      const see = await sitDown({ ...TWO, rules: 'house-2', hands: ['red-5 red-6 red-7', 'wild'] });
      await see.press(LIFT);
      miss(see);
      await clickAgain(see, 'red 5');
      expect(see.hand()).to.eql(['red 6', 'red 7']);
    });

    it('do not press a button that came after their first click missed', async () => {
      const see = await sitDown(TWO);
      await see.press(LIFT);
      miss(see);
      await see.press('red 5');
      await clickAgain(see, LIFT);
      expectCurtain(see, 'Bo');
    });

    it('do not take back a call of UNO', async () => {
      const see = await sitDown({ ...TWO, hands: ['red-5 red-6', 'wild'] });
      await see.press(LIFT);
      await doubleClick(see, 'UNO!', 'UNO!');
      await see.press('red 5');
      expect(see.words('log')).to.include('Ann called UNO!');
    });
  });

  it('have the focus on a shown bluff, which covers the pile, and close it with Escape', async () => {
    const see = await sitDown({ ...TWO, hands: ['wild-draw4 red-7 green-8', 'blue-1'] });
    await see.press(LIFT, 'Wild Draw Four', 'green', LIFT);
    await see.click(/^Challenge/);
    see.table.focus();
    expect(see.focused()).to.equal('Close');
    see.root.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }),
    );
    await see.settled();
    expect(see.dialog()).to.equal(undefined);
    expect(see.focused()).to.match(/^Draw/);
  });

  it('see their own hand fanned, and the ring turned by a Reverse', async () => {
    const see = await sitDown({ ...TWO, hands: ['red-reverse red-5 red-6', 'blue-1'] });
    await see.press(LIFT, 'red Reverse');
    const tilts = see.all('[part=hand] i').map((card) => parseFloat(getComputedStyle(card).rotate));
    expect(tilts.map(Math.sign)).to.eql([-1, 1]);
    for (const animation of see.part('ring').getAnimations()) animation.finish();
    expect(getComputedStyle(see.part('ring')).scale).to.equal('-1 1');
  });

  it('get no curtain when a Skip gives the turn straight back', async () => {
    const see = await sitDown({ ...TWO, hands: ['red-skip red-5 red-6', 'blue-1'] });
    await see.press(LIFT, 'red Skip');
    expect(see.hand()).to.eql(['red 5', 'red 6']);
    expect(see.offers('Done')).to.equal(false);
  });

  describe('with one card left', () => {
    const nearlyOut = { players: 'Ann, Bo, Cy', hands: ['red-5 green-7', 'blue-1', 'blue-2'] };

    it('can call UNO before the play', async () => {
      const see = await sitDown(nearlyOut);
      await see.press(LIFT, 'UNO!', 'red 5');
      expectCurtain(see, 'Bo');
      expect(see.words('log')).to.include('Ann called UNO!');
      expect(see.offers(/^Catch/)).to.equal(false);
    });

    it('can call UNO after it, while the curtain waits', async () => {
      const see = await sitDown(nearlyOut);
      await see.press(LIFT, 'red 5');
      expect(see.hand()).to.eql(['green 7']);
      await see.press('UNO!');
      expectCurtain(see, 'Bo');
      expect(see.offers(/^Catch/)).to.equal(false);
    });

    it('are caught on the curtain, by the next person', async () => {
      const see = await sitDown({ ...nearlyOut, position: { direction: -1 } });
      await see.press(LIFT, 'red 5', 'Done', 'Catch Ann');
      expect(see.channel.heard.intent.at(-1)).to.eql({ type: 'catch', seat: 2, target: 0 });
      expectCurtain(see, 'Cy');
      expect(see.words('log')).to.include('Ann drew 2 cards.');
    });

    it('can be caught by the next person while a bot is on turn', async () => {
      const see = await sitDown({ ...nearlyOut, players: 'Ann, Bo:easy, Cy' });
      await see.press(LIFT, 'red 5', 'Done');
      expect(see.hand()).to.eql([]);
      await see.press('Catch Ann');
      expect(see.channel.heard.intent.at(-1)).to.eql({ type: 'catch', seat: 2, target: 0 });
    });
  });

  it('watch a bot play, and the curtain falls when it reaches a person', async () => {
    const hands = ['red-5 green-7 green-8', 'red-1 blue-2 blue-3', 'blue-1'];
    const see = await sitDown({ players: 'Ann, Bo:easy, Cy', hands });
    await see.press(LIFT, 'red 5');
    expect(see.words('prompt')).to.equal('Bo’s turn');
    await time.tickAsync(1500);
    expectCurtain(see, 'Cy');
  });

  it('find the curtain down after a new round, Continue, and a load of an earlier moment', async () => {
    const see = await sitDown({ ...TWO, hands: ['red-5', 'blue-1'], seed: 2 });
    const expectCurtainForTurn = () => expectCurtain(see, ['Ann', 'Bo'][see.channel.state.turn]);
    await see.press(LIFT, 'red 5', 'Next round');
    expectCurtainForTurn();
    await see.press(LIFT, 'Menu', 'Leave', 'Continue');
    expectCurtainForTurn();
    await see.press(LIFT);
    see.channel.send({ type: 'save' });
    await see.press(/^Draw/);
    see.channel.send({ type: 'load', save: see.channel.heard.saved[0] });
    await see.settled();
    expectCurtainForTurn();
  });

  it('keep their hand when another view joins, or a load is refused', async () => {
    const see = await sitDown(TWO);
    await see.press(LIFT);
    see.channel.send({ type: 'load', save: '{' });
    see.model.append(document.createElement('uno-scoreboard'));
    await see.settled();
    expect(see.hand()).to.have.length(3);
  });
});

describe('a <uno-table> that is not shared', () => {
  it('has no curtain for one person among bots', async () => {
    const see = await sitDown({ ...TWO, players: 'Ann:easy, Bo' });
    expect(see.hand()).to.eql(['yellow 9', 'blue 1', 'blue 2']);
    expect(see.dialog()).to.equal(undefined);
  });

  it('shows a fixed seat its own hand, and offers nothing that ends the match', async () => {
    const see = await sitDown({ ...TWO, seat: '1' });
    expect(see.hand()).to.eql(['yellow 9', 'blue 1', 'blue 2']);
    await see.press('Menu');
    expect(see.buttons().map((button) => button.textContent.trim())).to.eql(['Resume', 'Rules']);
    see.channel.send({ type: 'leave' });
    await see.settled();
    expect(see.offers(/New game|Load|Continue/)).to.equal(false);
  });

  it('shows a spectator no hand and no move', async () => {
    const see = await sitDown({ ...TWO, hands: ['red-5', 'blue-1'], seat: ' None ' });
    expect([see.hand(), see.dialog(), see.words('notice')]).to.eql([[], undefined, undefined]);
    see.channel.send({ type: 'play', seat: 0, card: 'red-5' });
    await see.settled();
    expect(see.dialog()).to.equal('Ann wins the round');
    expect(see.offers('Next round')).to.equal(false);
  });

  for (const seat of ['Ann', '2', '-1', '0.5']) {
    it(`names the attribute and shows no hand for seat="${seat}"`, async () => {
      const see = await sitDown({ ...TWO, seat });
      expect(see.words('notice')).to.include('"seat" takes');
      expect(see.hand()).to.eql([]);
    });
  }

  it('plays one seat over a seated bridge, drawing until playable with one press', async () => {
    const near = await sitDown({
      ...TWO,
      rules: 'house-1',
      position: { turn: 1, drawPile: ['green-1', 'green-2', 'red-9'] },
    });
    const { port1, port2 } = new MessageChannel();
    const channel = new EventTarget();
    const undo = [
      bridge(near.model, port1, { game: 'uno', side: 'model', seat: 1 }),
      bridge(channel, port2, { game: 'uno', side: 'view' }),
    ];
    const table = Object.assign(document.createElement('uno-table'), { channel, seat: 1 });
    const far = seeTable(fixtureSync('<div></div>').appendChild(table));
    await until(() => far.button(/^Draw/));
    await far.press(/^Draw/);
    await until(() => far.button('red 9'));
    await far.press('red 9');
    await until(() => far.words('prompt') === 'Ann’s turn');
    expect(far.hand()).to.have.length(5);
    expect(near.channel.heard.refused).to.eql([]);
    for (const close of undo) close();
  });
});
