import { expect } from '@open-wc/testing';
import { uno as french } from '../../../components/uno/strings.fr.js';
import { controlledClock, drawn } from '../../support/clock.js';
import { sendKeys } from '../../support/commands.js';
import { centreOf } from '../../support/pointer.js';
import { LIFT, nameOf, sitDown, words } from './table.js';

const REST = ['blue-1 blue-2', 'green-1 green-2', 'yellow-1 yellow-2'];

/** Ann's table, of four people on a red 3. `others` replaces the hands after hers. */
async function asAnn(hand, { others = [], ...options } = {}) {
  const hands = [hand, ...REST.map((rest, index) => others[index] ?? rest)];
  const see = await sitDown({ players: 'Ann, Bo, Cy, Di', seat: 0, hands, ...options });
  await drawn();
  const play = async (seat, card, fields?) => {
    see.channel.send({ type: 'play', seat, card, color: 'red', ...fields });
    await see.settled();
  };
  return {
    ...see,
    play,
    seat: (seat) => see.root.querySelector(`[part~=seat][data-seat="${seat}"]`),
  };
}

/** The seats between which card backs are flying, each pair once. */
function flights(see) {
  const places = [see.part('hand'), ...[1, 2, 3].map(see.seat)].map(centreOf);
  const nearest = (card) => {
    const [x, y] = centreOf(card);
    const distances = places.map(([seatX, seatY]) => Math.hypot(x - seatX, y - seatY));
    return distances.indexOf(Math.min(...distances));
  };
  const routes = see.all('.flight').map((card) => {
    const [flight] = card.getAnimations();
    const { delay, duration } = flight.effect.getTiming();
    flight.pause();
    return [1, duration - 1]
      .map((ms) => ((flight.currentTime = delay + ms), nearest(card)))
      .join('>');
  });
  return [...new Set(routes)].sort();
}

describe('house rules at a <uno-table>', () => {
  controlledClock();

  it('fly two hands across on a 7, with the player whom Ann picks', async () => {
    const see = await asAnn('red-7 red-8 red-9', { sevenZero: true });
    await see.click('red 7');
    expect(see.dialog()).to.equal('Swap hands with');
    await see.press('Cy 2 cards');
    expect(flights(see)).to.eql(['0>2', '2>0']);
    expect(see.news()).to.include('Ann swapped hands with Cy. Your new hand: green 1, green 2.');
  });

  for (const [direction, routes] of [
    [1, ['0>1', '1>2', '2>3', '3>0']],
    [-1, ['0>3', '1>0', '2>1', '3>2']],
  ]) {
    it(`fly every hand round on a 0, in direction ${direction}`, async () => {
      const see = await asAnn('red-0 red-8 red-9', { sevenZero: true, position: { direction } });
      await see.press('red 0');
      expect(flights(see)).to.eql(routes);
      expect(see.words('pop-up')).to.equal('Every hand went to the next player.');
    });
  }

  it('keep the curtain up until a person has seen the hand that a 0 brought', async () => {
    const see = await asAnn('red-0 red-8 red-9', { sevenZero: true, seat: null });
    await see.click(LIFT, 'red 0');
    expect(see.hand()).to.eql(['yellow 1', 'yellow 2']);
    await see.click('Done');
    expect(see.root.innerHTML).not.to.match(/yellow.[12]|red.[89]/);
  });

  it('light up the card that can jump in, which J plays', async () => {
    const see = await asAnn('red-5 red-6 blue-9', {
      jumpIn: true,
      others: ['red-5 blue-1 blue-2'],
      position: { turn: 1 },
    });
    see.table.focus();
    expect(see.offers('Jump in')).to.equal(false);
    await see.play(1, 'red-5');
    expect(see.all('[part=hand] .urged').map(nameOf)).to.eql(['red 5']);
    expect(see.news()).to.equal('Bo played red 5. You can jump in with red 5!');
    expect(see.offers('Jump in')).to.equal(true);
    await sendKeys({ press: 'j' });
    expect(see.news()).to.equal('Ann jumped in! Ann played red 5. Bo’s turn');
  });

  it('let the hand in view jump in on a shared screen', async () => {
    const others = [undefined, 'red-6 green-1 green-2'];
    const see = await asAnn('red-5 red-5 red-6 blue-8 blue-9', {
      jumpIn: true,
      seat: null,
      others,
    });
    await see.click(LIFT, 'red 5', 'Jump in');
    expect([see.channel.state.players[0].cards, see.dialog()]).to.eql([3, 'Bo’s turn']);
  });

  it('offer the jump-in of a hidden hand on the curtain, with no name and no hand shown', async () => {
    const others = [undefined, 'red-6 green-1'];
    const see = await asAnn('red-6 blue-8 blue-9', { jumpIn: true, seat: null, others });
    await see.press(LIFT, 'red 6');
    expect(see.dialog()).to.equal('Bo’s turn');
    await see.press('Jump in whoever holds red 6');
    expect([see.dialog(), see.hand()]).to.eql(['Di’s turn', []]);
    expect(see.words('log')).to.include('Cy jumped in!Cy played red 6.Cy called UNO!');
  });

  it('ask a hidden hand that jumps in with a 7 whom to swap with', async () => {
    const others = [undefined, 'red-7 green-1 green-2'];
    const options = { jumpIn: true, sevenZero: true, seat: null, others };
    const see = await asAnn('red-7 blue-8 blue-9', options);
    await see.press(LIFT, 'red 7', /^Bo/, 'Done', /^Jump in/);
    expect([see.dialog(), see.hand()]).to.eql(['Swap hands with', []]);
    await see.press(/^Ann/);
    expect(see.channel.heard.intent.at(-1)).to.include({ seat: 2, card: 'red-7', target: 0 });
    expect([see.dialog(), see.hand()]).to.eql(['Di’s turn', []]);
  });

  it('turn a deflected stack round, and say where it goes', async () => {
    const others = [undefined, undefined, 'red-draw2 red-1 red-2'];
    const see = await asAnn('red-reverse blue-8 blue-9', {
      stacking: 'same',
      deflect: true,
      others,
      position: { turn: 3 },
    });
    await see.play(3, 'red-draw2');
    expect(see.words('prompt')).to.equal('Your turn: send the stack on, or accept.');
    await see.press('red Reverse');
    expect([see.words('stack'), see.words('pop-up')]).to.eql([
      '+2',
      'Ann deflected the stack to Di.',
    ]);
    const frames = see
      .part('stack')
      .getAnimations()
      .flatMap(({ effect }) => effect.getKeyframes());
    expect(frames.map(({ rotate }) => rotate).join()).to.match(/1turn|360deg/);
  });

  it('give partners one colour, one shape and one score', async () => {
    const see = await asAnn('red-5', { teams: true });
    const looks = [0, 1, 2, 3].map((seat) => {
      const badge = see.seat(seat).querySelector('.team');
      return [
        nameOf(badge),
        getComputedStyle(badge).fill,
        badge.firstElementChild.getAttribute('d'),
      ];
    });
    expect(looks.slice(2)).to.eql(looks.slice(0, 2));
    expect(looks[0].filter((look) => looks[1].includes(look))).to.eql([]);
    await see.click('red 5');
    expect(see.dialog()).to.equal('Team Stars wins the round');
    expect(see.words('dialog')).to.include('3 + 3 = 6 points');
    expect(see.all('[part=standing] .total').map(words)).to.eql(['6', '6', '0', '0']);
  });

  const FOURTEEN = ['green', 'blue']
    .flatMap((color) => [4, 5, 6, 7, 8, 9, 9].map((face) => `${color}-${face}`))
    .join(' ');

  it('show a seat that is out, and tell its player', async () => {
    const see = await asAnn(FOURTEEN, { mercy: 15 });
    await see.click(/^Draw/);
    expect(words(see.part('out'))).to.match(/^Ann.* out$/);
    expect(see.news()).to.include('Ann has too many cards, and is out.');
    expect(see.words('prompt')).to.equal('You are out until the next round.');
    see.table.strings = french;
    await see.settled();
    expect(see.words('prompt')).to.equal(french.youAreOut);
  });

  it('say why a round ended that nobody went out of', async () => {
    const see = await sitDown({
      players: 'Ann, Bo',
      seat: 0,
      mercy: 15,
      hands: [FOURTEEN, 'red-1'],
    });
    await see.click(/^Draw/);
    expect(see.words('dialog')).to.include('Bo wins the round Bo is the last player in.');
  });

  it('offer no UNO button when there is no penalty', async () => {
    expect((await asAnn('red-5 red-6')).offers('UNO!')).to.equal(true);
    expect((await asAnn('red-5 red-6', { unoPenalty: 0 })).offers('UNO!')).to.equal(false);
  });

  it('answer D with the rule, when play is forced', async () => {
    const see = await asAnn('red-5 red-6', { forcedPlay: true });
    see.table.focus();
    await sendKeys({ press: 'd' });
    expect(see.words('prompt')).to.equal(
      'If you can play a card, you must: you may not draw instead.',
    );
  });

  describe('say why a card is refused', () => {
    const FOUR = 'wild-draw4';
    // The mix, the card that Di plays first, Ann's hand, the card that she presses, and why not.
    for (const [mix, first, hand, name, why] of [
      [
        { wildDraw4: 'strict' },
        '',
        `red-5 ${FOUR}`,
        'Wild Draw Four',
        'You hold red, so you may not play a Wild Draw Four.',
      ],
      [{ numberFinish: true }, '', 'red-skip', 'red Skip', 'Your last card must be a number.'],
      [{}, FOUR, FOUR, 'Wild Draw Four', 'Nothing can be played on this Wild Draw Four.'],
      [
        { stacking: 'draw2' },
        FOUR,
        FOUR,
        'Wild Draw Four',
        'Nothing can be played on this Wild Draw Four.',
      ],
      [
        { stacking: 'same' },
        'red-draw2',
        FOUR,
        'Wild Draw Four',
        'This stack takes only: Draw Two.',
      ],
      [
        { stacking: 'turns' },
        'red-skip',
        'red-draw2',
        'red Draw Two',
        'This stack takes only: Skip.',
      ],
      [
        { stacking: 'up' },
        'red-draw2',
        'red-5',
        'red 5',
        'This stack takes only: Draw Two, Wild Draw Four.',
      ],
      [
        { stacking: 'up' },
        FOUR,
        'red-draw2',
        'red Draw Two',
        'This stack takes only: Wild Draw Four.',
      ],
      [
        { stacking: 'any' },
        FOUR,
        'blue-draw2',
        'blue Draw Two',
        'This stack takes only: Wild Draw Four, red Draw Two.',
      ],
      [
        { stacking: 'same', deflect: true },
        'red-draw2',
        'blue-skip',
        'blue Skip',
        'To deflect a stack, a Skip or Reverse must fit the top card.',
      ],
      [
        { jumpIn: true },
        'red-reverse',
        'red-5',
        'red 5',
        'Out of turn, you can play only the very card that is on top.',
      ],
    ]) {
      it(`${name}, with ${JSON.stringify(mix)}`, async () => {
        const others = [undefined, undefined, `${first} yellow-1 yellow-2`.trim()];
        const see = await asAnn(hand, { ...mix, others, position: { turn: first ? 3 : 0 } });
        if (first) await see.play(3, first);
        await see.click(name);
        expect([see.words('prompt'), see.news()]).to.eql([why, why]);
      });
    }

    it('another number, in a chain of numbers', async () => {
      const see = await asAnn('red-5 red-6 blue-5', { chains: 'numbers' });
      await see.press('red 5', 'red 6');
      expect(see.words('prompt')).to.equal('Only another card of the same number can follow.');
    });

    it('a jump-in that comes too late', async () => {
      const see = await asAnn('red-3 red-6', { jumpIn: true, position: { turn: 1 } });
      see.channel.send({ type: 'draw', seat: 1 });
      await see.settled();
      await see.click('red 3');
      expect(see.words('prompt')).to.match(/^Nobody can jump in once/);
    });
  });
});
