import { expect, fixtureSync } from '@open-wc/testing';
import { rankOf, standardDeck, suitOf } from '../../../kit/cards.js';
import { transfersBetween } from '../../../kit/cards/transfers.js';
import { cardScene, seatsWith } from '../../../stories/support/card-scene.js';
import { drawn, until } from '../../support/clock.js';
import { emulateMedia, needs, sendKeys, sendMouse, touch } from '../../support/commands.js';
import { centreOf, click } from '../../support/pointer.js';

const [TWO_OF_CLUBS, QUEEN_OF_HEARTS, ACE_OF_SPADES] = [0, 36, 51];
const CARDS = [TWO_OF_CLUBS, QUEEN_OF_HEARTS, ACE_OF_SPADES];

async function sitDown(scene = {}, hand = {}) {
  const played = [];
  const element = cardScene(() => ({
    seats: seatsWith(3, 3, 3, 3),
    hand: {
      cards: CARDS,
      playable: [TWO_OF_CLUBS, ACE_OF_SPADES],
      play: (card) => played.push(card),
      ...hand,
    },
    trick: { plays: [] },
    ...scene,
  }));
  element.style.cssText = 'width: 700px; height: 560px';
  fixtureSync('<div></div>').append(element);
  await drawn();
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const find = (selector) => all(selector)[0];
  return { element, played, all, find, card: (card) => find(`button[value="${card}"]`) };
}

/** Where an element is at the start of its first animation, or at the end of its last. */
function centreAt(element, end: 'start' | 'end') {
  for (const animation of element.getAnimations()) {
    animation.pause();
    animation.currentTime = end === 'start' ? 0 : animation.effect.getComputedTiming().endTime - 1;
  }
  return centreOf(element);
}

const expectNear = ([x, y], [toX, toY]) => expect(Math.hypot(x - toX, y - toY)).to.be.below(20);

describe('the standard deck', () => {
  it('has 52 cards with different names, in each language', () => {
    for (const locale of ['en', 'de-AT', 'es', 'fr']) {
      const names = Array.from({ length: 52 }, (_, card) => standardDeck.name(card, locale));
      expect(new Set(names).size).to.equal(52);
    }
    expect([suitOf(49), rankOf(49), standardDeck.name(49, 'de-AT')]).to.eql([
      'spades',
      12,
      'Pik Dame',
    ]);
  });

  it('draws as many pips as a card counts, beside those of its corners', async () => {
    const { all } = await sitDown({}, { cards: [0, 1, 2, 3, 4, 5, 6, 7, 8] });
    expect(all('[part=card]').map((card) => card.querySelectorAll(':scope > path').length)).to.eql([
      2, 3, 4, 5, 6, 7, 8, 9, 10,
    ]);
  });

  it('names a card that it does not have', () => {
    expect(() => standardDeck.face('QS')).to.throw('from 0 to 51, not "QS"');
  });
});

describe('a hand on a CardTable', () => {
  it('plays on a click, and says why a card cannot be played', async () => {
    const { element, played, card, find } = await sitDown({}, { whyNot: () => 'Follow suit.' });
    await click(card(QUEEN_OF_HEARTS));
    expect([find('[part=prompt]').textContent.trim(), ...element.said]).to.eql([
      'Follow suit.',
      'Follow suit.',
    ]);
    await click(card(TWO_OF_CLUBS));
    expect(played).to.eql([TWO_OF_CLUBS]);
  });

  it('goes from one playable card to the next by keyboard', async () => {
    const { played, card } = await sitDown();
    card(TWO_OF_CLUBS).focus();
    for (const press of ['ArrowUp', 'Enter']) await sendKeys({ press });
    expect(played).to.eql([ACE_OF_SPADES]);
  });

  it('plays a card that is dragged out, once, and not one that is dragged back', async () => {
    const { played, card, find } = await sitDown();
    const drag = async (...stops) => {
      await sendMouse({ type: 'move', position: centreOf(card(ACE_OF_SPADES)) });
      await sendMouse({ type: 'down' });
      for (const stop of stops) await sendMouse({ type: 'move', position: centreOf(stop) });
      expectNear(centreOf(find('.dragged')), centreOf(stops.at(-1)));
      await sendMouse({ type: 'up' });
      await until(() => !find('.dragged'));
    };
    await drag(find('[part=trick]'), card(ACE_OF_SPADES));
    expect(played).to.eql([]);
    await drag(find('[part=trick]'));
    expect(played).to.eql([ACE_OF_SPADES]);
  });

  it('takes one tap to choose a card, and shows which are chosen', async function () {
    needs(this, 'touch');
    const { played, card } = await sitDown({}, { selected: [ACE_OF_SPADES] });
    await (await touch(...centreOf(card(TWO_OF_CLUBS)))).lift();
    await until(() => played.length);
    expect(CARDS.map((each) => card(each).ariaPressed)).to.eql(['false', 'false', 'true']);
  });

  it('plays a card that a finger drags out', async function () {
    needs(this, 'touch');
    const { played, card, find } = await sitDown();
    const finger = await touch(...centreOf(card(TWO_OF_CLUBS)));
    await finger.moveTo(...centreOf(find('[part=trick]')));
    await finger.lift();
    await until(() => played.length);
    expect(played).to.eql([TWO_OF_CLUBS]);
  });

  it('keeps each of 13, 14 and 30 cards in reach on a phone', async () => {
    for (const length of [13, 14, 30]) {
      const { element, all } = await sitDown(
        {},
        { cards: Array.from({ length }, (_, card) => card) },
      );
      element.style.cssText = 'position: fixed; top: 0; width: 360px; height: 560px';
      for (const slot of all('[part=hand] button')) {
        expect(slot.offsetWidth, `${length}`).to.be.at.least(24);
        expect(slot.contains(element.shadowRoot.elementFromPoint(...centreOf(slot)))).to.equal(
          true,
        );
      }
      element.remove();
    }
  });
});

describe('a CardTable', () => {
  const lead = { seats: seatsWith(3, 2, 3, 3), trick: { plays: [{ seat: 1, card: 5 }] } };

  it('flies a card from the seat that played it, and says so', async () => {
    const { element, find } = await sitDown();
    await element.change({ ...lead, prompt: 'Your turn.' });
    expectNear(centreAt(find('[part=trick] i'), 'start'), centreOf(find('[data-place="1"]')));
    expect(element.said).to.eql(['Christopher played 7 of clubs.', 'Your turn.']);
    await expect(element).to.be.accessible();
  });

  it('gives a full trick to its winner', async () => {
    const { element, find } = await sitDown(lead);
    await element.change({ trick: { ...lead.trick, winner: 2 } });
    expectNear(centreAt(find('[part=trick] i'), 'end'), centreOf(find('[data-place="2"]')));
    expect(element.said).to.eql(['Bo took the trick.']);
  });

  it('deals when every seat gets cards, and then comes to rest', async () => {
    const { element, all } = await sitDown({ seats: seatsWith(0, 0, 0, 0) }, { cards: [] });
    await element.change({ seats: seatsWith(3, 3, 3, 3), hand: { cards: CARDS } });
    expect(all('.flight').length).to.be.above(8);
    await until(() => !all('.flight').length && !element.shadowRoot.getAnimations().length);
  });

  it('moves nothing for a player who asks for less motion', async function () {
    needs(this, 'emulateMedia');
    await emulateMedia({ reducedMotion: 'reduce' });
    const { element } = await sitDown();
    await element.change(lead);
    const running = element.shadowRoot.getAnimations().length;
    await emulateMedia();
    expect(running).to.equal(0);
  });

  it('follows passed cards out and in, where no count changes', () => {
    const holding = (cards) => new Map([[0, { count: 2, cards, from: () => 3, to: 1 }]]);
    expect(transfersBetween(holding([0, 7]), holding([7, 9]))).to.eql([
      { from: 3, to: 0, card: 9 },
      { from: 0, to: 1, card: 0 },
    ]);
  });

  it('ranks the players, with ties, from the lowest score if that wins', async () => {
    const { element, all } = await sitDown();
    const rounds = [
      [9, 4, 0, 13],
      [0, 0, 4, 13],
    ];
    await element.change({
      dialog: element.table.standings(element.scene, rounds, { lowWins: true }),
    });
    expect(
      all('[part=standing]').map((row) =>
        ['.rank', '.who', '.total'].map((cell) => row.querySelector(cell).textContent).join(' '),
      ),
    ).to.eql(['1 Christopher 4', '1 Bo 4', '3 Ann 9', '4 Maximiliane 26']);
  });
});
