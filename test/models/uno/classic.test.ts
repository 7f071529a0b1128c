import { expect } from '@open-wc/testing';
import { createUno } from '../../../models/uno/uno.js';
import { allBut, allMoves, cards, deck, drive, people, RULES, table } from './table.js';

const OTHERS = ['green-1 green-2', 'yellow-1 yellow-2'];
const classic = (hand, position?) => table('classic', [hand, ...OTHERS], position);
const play = (seat, card, fields?) => ({ type: 'play', seat, card, ...fields });
const GREEN = { color: 'green' };

describe('Uno cards', () => {
  for (const swapCards of [undefined, 0, 4]) {
    it(`are the 108 and ${swapCards ?? 'by default 1'} Swap Hands`, () => {
      const { round } = createUno({ players: people(2), swapCards }).save().match;
      expect([...round.hands.flat(), ...round.drawPile, ...round.discards]).to.have.members(
        deck(swapCards),
      );
    });
  }

  it('score face value, 20, 50 and 40', () => {
    const hand = 'red-0 red-7 red-skip red-reverse red-draw2 wild wild-draw4 wild-swap';
    const { counted, rounds } = table('classic', ['red-1', hand]).play(0, 'red-1').view();
    expect(counted[1].cards.map(({ points }) => points)).to.eql([0, 7, 20, 20, 20, 50, 50, 40]);
    expect(counted.map(({ points }) => points)).to.eql([0, 207]);
    expect(rounds).to.eql([{ round: 1, winner: 0, points: 207 }]);
  });

  it('are playable by colour, number or being wild', () => {
    classic('wild blue-6 blue-5 red-1').shows(
      { hand: cards('red-1 blue-5 blue-6 wild'), obstacles: [null, null, 'no-match', null] },
      0,
    );
  });

  it('are playable by symbol', () => {
    for (const symbol of ['skip', 'reverse', 'draw2']) {
      classic(`blue-${symbol} blue-1`, { top: `red-${symbol}` }).play(0, `blue-${symbol}`);
    }
    classic('blue-skip blue-1', { top: 'red-reverse' }).refuses('no-match', play(0, 'blue-skip'));
  });

  it('follow the colour named with a wild', () => {
    classic('wild red-1 red-2')
      .play(0, 'wild', { color: 'yellow' })
      .refuses('no-match', play(1, 'green-1'))
      .shows({ color: 'yellow', top: 'wild' });
  });
});

describe('Uno moves', () => {
  it('name a seat that is at the table and on turn, and a card in its hand', () => {
    const game = classic('red-1 red-2');
    for (const seat of [undefined, null, -1, 3, 0.5, '0', NaN]) {
      game.refuses('no-such-seat', { type: 'draw', seat });
    }
    game.refuses('not-your-turn', play(1, 'green-1'));
    for (const card of ['red-3', 'constructor', 5, null])
      game.refuses('not-in-hand', play(0, card));
    game.refuses('bad-intent', play(0, 'red-1', { uno: 'yes' }));
  });

  it('run down the seats in direction -1', () => {
    classic('red-1 red-2', { direction: -1 }).play(0, 'red-1').shows({ turn: 2 });
  });

  it('need a colour with every wild, even the last card', () => {
    for (const wild of ['wild', 'wild-draw4', 'wild-swap']) {
      classic(wild)
        .refuses('color-needed', play(0, wild))
        .refuses('color-needed', play(0, wild, { color: 'pink' }));
    }
  });

  it('need another seat as the target of a swap', () => {
    for (const target of [undefined, 0, 3, '1']) {
      classic('wild-swap red-1').refuses(
        'target-needed',
        play(0, 'wild-swap', { ...GREEN, target }),
      );
    }
  });

  it('ignore a needless colour or target', () => {
    classic('red-1 red-2 red-3')
      .play(0, 'red-1', { color: 'blue', target: 99 })
      .shows({ color: 'red', cards: [2, 2, 2] });
  });

  it('are refused when there is nothing to answer, name or deal', () => {
    classic('red-1 red-2')
      .refuses('nothing-to-accept', { type: 'accept', seat: 0 })
      .refuses('cannot-challenge', { type: 'challenge', seat: 0 })
      .refuses('color-already-chosen', { type: 'choose-color', seat: 0, ...GREEN })
      .refuses('wrong-phase', { type: 'next-round', seat: 0 });
  });

  it('are listed once each, complete', () => {
    const { legal } = classic('red-1 red-1 wild wild-swap').view(0);
    expect(legal.filter(({ card }) => card === 'red-1')).to.eql([play(0, 'red-1')]);
    expect(legal).to.have.length(1 + 4 + 4 * 2 + 1);
  });
});

describe('The deal', () => {
  const opensOnNumber = ({ top }) => /-\d$/.test(top);

  it('gives seven cards each to 2 to 10 players, and seat 0 is first', () => {
    for (let count = 2; count <= 10; count++) {
      const models = [1, 2, 3, 4, 5, 6].map((seed) => createUno({ seed, players: people(count) }));
      drive(models.find((model) => opensOnNumber(model.view()))).shows({
        cards: Array(count).fill(7),
        drawPile: 108 - 7 * count,
        turn: 0,
        direction: 1,
      });
    }
  });

  it('moves up one seat each round, and starts in direction 1', () => {
    const model = createUno({ seed: 3, players: people(3), target: 1e6 });
    let plainOpenings = 0;
    for (let round = 1; round <= 12; round++) {
      const view = model.view();
      expect(view.history[0]).to.include({ type: 'deal', seat: (round + 1) % 3 });
      if (opensOnNumber(view)) {
        expect(view).to.include({ round, turn: (round - 1) % 3, direction: 1 });
        plainOpenings++;
      }
      while (model.view().round === round) model.send(allMoves(model)[0]);
    }
    expect(plainOpenings).to.be.above(5);
  });
});

for (const rules of RULES) {
  describe(`The opening card in ${rules}`, () => {
    const open = (drawPile, hands = ['red-1 red-2', ...OTHERS]) =>
      table(rules, hands, { top: undefined, drawPile });
    const quiet = { stack: null, chaining: false, owed: [0, 0, 0] };

    it('does nothing if it is a number', () => {
      open('blue-3').shows({ ...quiet, turn: 0, top: 'blue-3', color: 'blue', cards: [2, 2, 2] });
    });

    it('passes over the first player if it is a Skip', () => {
      open('blue-skip').shows({ ...quiet, turn: 1, cards: [2, 2, 2] });
    });

    it('makes them draw two as well if it is a Draw Two', () => {
      open('blue-draw2').shows({ ...quiet, turn: 1, cards: [4, 2, 2] });
    });

    it('lets the dealer start downward if it is a Reverse', () => {
      open('blue-reverse').shows({ ...quiet, turn: 2, direction: -1 });
      open('blue-reverse', OTHERS).shows({ turn: 1, direction: -1 });
    });

    it('has the first player name a colour and go on if it is a wild', () => {
      for (const wild of ['wild', 'wild-swap']) {
        open(wild)
          .shows({ color: null, moves: Array(4).fill('choose-color') }, 0)
          .refuses('choose-color-first', { type: 'draw', seat: 0 })
          .refuses('not-your-turn', { type: 'choose-color', seat: 1, color: 'red' })
          .refuses('color-needed', { type: 'choose-color', seat: 0 })
          .send('choose-color', 0, { color: 'red' })
          .shows({ ...quiet, turn: 0, color: 'red', hand: cards('red-1 red-2') }, 0)
          .play(0, 'red-1');
      }
    });

    it('goes under the pile if it is a Wild Draw Four', () => {
      const game = open('wild-draw4 wild-draw4 blue-3').shows({ ...quiet, discards: ['blue-3'] });
      expect(game.model.save().match.round.drawPile.slice(0, 2)).to.eql(
        cards('wild-draw4 wild-draw4'),
      );
    });
  });
}

describe('A Classic turn', () => {
  it('may draw with a playable card in hand, and pass on a playable one', () => {
    classic('red-1 red-2', { drawPile: 'red-9' })
      .send('draw', 0)
      .shows({ drawn: 'red-9', moves: ['red-9', 'pass'] }, 0)
      .shows({ obstacles: ['not-drawn-card', 'not-drawn-card', null] }, 0)
      .shows({ drawn: null }, 1)
      .send('pass', 0)
      .shows({ turn: 1, drawn: null }, 0);
  });

  it('waits for a pass after an unplayable card is drawn', () => {
    classic('red-1 red-2', { drawPile: 'blue-9' })
      .send('draw', 0)
      .shows({ turn: 0, moves: ['pass'] }, 0);
  });

  it('passes over the next player after a Skip', () => {
    classic('red-skip red-1 red-2').play(0, 'red-skip').shows({ turn: 2 }).logs('skipped 1');
  });

  it('flips the direction after a Reverse', () => {
    classic('red-reverse red-1 red-2').play(0, 'red-reverse').shows({ turn: 2, direction: -1 });
    table('classic', ['red-reverse red-1', 'green-1'])
      .play(0, 'red-reverse')
      .shows({ turn: 0, direction: -1 });
  });

  it('makes the next player draw two and passes them over after a Draw Two', () => {
    classic('red-draw2 red-1 red-2')
      .play(0, 'red-draw2')
      .shows({ turn: 2, cards: [2, 4, 2], stack: null })
      .logs('play 0', 'draw 1', 'skipped 1');
  });
});

describe('A Wild Draw Four', () => {
  it('costs four cards and the turn when accepted, and cannot be sent on', () => {
    const threat = { kind: 'wild-draw4', from: 0, cards: 4, turns: 1, cardsIfChallengeFails: 6 };
    table('classic', ['wild-draw4 red-1 red-2', 'wild-draw4 green-1', 'yellow-1'])
      .play(0, 'wild-draw4', GREEN)
      .shows({ threat, moves: ['accept', 'challenge'] }, 1)
      .refuses('answer-first', play(1, 'wild-draw4', GREEN))
      .refuses('not-your-turn', { type: 'challenge', seat: 2 })
      .send('accept', 1)
      .shows({ turn: 2, cards: [2, 6, 1], owed: [0, 0, 0], threat: null });
  });

  it('is a bluff by the colour in force, not that of the card beneath or the one named', () => {
    const challenged = (hand) =>
      classic(`wild-draw4 ${hand}`, { top: 'wild', color: 'blue' })
        .play(0, 'wild-draw4', { color: 'red' })
        .send('challenge', 1);
    challenged('blue-1 red-2').shows({ cards: [6, 2, 2], top: 'wild-draw4', color: 'red' });
    challenged('red-1 red-2').shows({ cards: [2, 8, 2], turn: 2 });
  });

  it('is no bluff for a match by symbol', () => {
    classic('wild-draw4 blue-skip blue-1', { top: 'red-skip' })
      .play(0, 'wild-draw4', GREEN)
      .send('challenge', 1)
      .shows({ cards: [2, 8, 2] });
  });

  it('shows the challenger alone the hand as it was, until their next move', () => {
    const challenged = { seat: 0, hand: cards('red-1 blue-2'), color: 'red', bluff: true };
    const game = classic('wild-draw4 red-1 blue-2')
      .play(0, 'wild-draw4', GREEN)
      .send('challenge', 1)
      .refuses('cannot-pass', { type: 'pass', seat: 1 })
      .shows({ challenged, moves: ['green-1', 'green-2', 'draw'] }, 1);
    for (const seat of [null, 0, 2]) game.shows({ challenged: null }, seat);
    game.play(1, 'green-1');
    expect(JSON.stringify(game.view(1))).not.to.contain('blue-2');
  });

  it('keeps the hand in view through the moves of others', () => {
    const game = classic('wild-draw4 blue-1 blue-2')
      .play(0, 'wild-draw4', { color: 'yellow' })
      .send('challenge', 1)
      .play(2, 'yellow-1');
    expect(game.view(1).challenged.hand).to.eql(cards('blue-1 blue-2'));
  });

  it('is judged without the cards that its player drew for a missed UNO', () => {
    const game = classic('wild-draw4 blue-1', { drawPile: 'red-1 red-2' })
      .play(0, 'wild-draw4', GREEN)
      .send('catch', 2, { target: 0 })
      .send('challenge', 1)
      .shows({ cards: [3, 8, 2] });
    expect(game.view(1).challenged.hand).to.eql(['blue-1']);
  });
});

describe('An empty draw pile', () => {
  const dry = (rules, hand, drawPile = '') =>
    table(rules, [hand, allBut(`red-5 ${hand} ${drawPile}`)], { drawPile });

  it('is refilled only when a card is needed, from all discards but the top', () => {
    dry('classic', 'wild red-1 red-2', 'blue-1')
      .send('draw', 0)
      .send('pass', 0)
      .play(1, 'red-9')
      .play(0, 'wild', GREEN)
      .shows({ drawPile: 0, discards: cards('red-5 red-9 wild') })
      .send('draw', 1)
      .shows({ drawPile: 1, discards: ['wild'], color: 'green' })
      .logs('reshuffle 1', 'draw 1');
  });

  it('gives back a wild without its colour', () => {
    table('classic', ['red-1 red-2 red-3', allBut('wild red-1 red-2 red-3')], {
      top: 'wild',
      color: 'red',
    })
      .play(0, 'red-1')
      .send('draw', 1)
      .refuses('color-needed', play(1, 'wild'))
      .play(1, 'wild', GREEN)
      .shows({ color: 'green' });
  });

  it('lets a penalty give the cards that there are', () => {
    dry('classic', 'red-draw2 red-1 red-2')
      .play(0, 'red-draw2')
      .shows({ cards: [2, 106], turn: 0 });
  });

  for (const rules of RULES) {
    it(`allows no draw in ${rules}, and a pass only with no playable card`, () => {
      dry(rules, 'blue-1 blue-2')
        .refuses('cannot-draw', { type: 'draw', seat: 0 })
        .send('pass', 0)
        .refuses('cannot-pass', { type: 'pass', seat: 1 })
        .shows({ turn: 1 });
    });
  }
});

describe('Going out', () => {
  for (const rules of RULES) {
    it(`on a Wild Draw Four in ${rules} makes the next player draw, unchallenged`, () => {
      table(rules, ['wild-draw4', ...OTHERS], { drawPile: 'blue-1 blue-2 blue-3 blue-4' })
        .play(0, 'wild-draw4', GREEN)
        .refuses('wrong-phase', { type: 'challenge', seat: 1 })
        .shows({ phase: 'round-over', cards: [0, 6, 2], scores: [16, 0, 0], stack: null, turn: 0 });
    });
  }

  it('on Swap Hands needs no target, and swaps nothing', () => {
    expect(classic('wild-swap').view(0).legal).to.have.length(5);
    for (const target of [undefined, 1]) {
      classic('wild-swap')
        .play(0, 'wild-swap', { ...GREEN, target })
        .shows({ cards: [0, 2, 2], scores: [6, 0, 0] });
    }
  });

  it('lets any seat deal the next round, with the scores kept', () => {
    classic('red-1')
      .play(0, 'red-1')
      .shows({ moves: ['next-round'], winner: null }, 2)
      .send('next-round', 2)
      .shows({ phase: 'playing', round: 2, scores: [6, 0, 0], counted: null });
  });

  it('wins the match on reaching the target, or at once with target 0', () => {
    classic('red-1', { target: 7 }).play(0, 'red-1').shows({ phase: 'round-over' });
    const { model } = classic('red-1', { target: 6 })
      .play(0, 'red-1')
      .shows({ phase: 'match-over', winner: 0, legal: [] }, 0)
      .refuses('wrong-phase', { type: 'next-round', seat: 0 });
    expect(model.result()).to.eql({ game: 'uno', score: 6, winner: 0, scores: [6, 0, 0] });
    table('classic', ['red-0', 'red-1'], { target: 0, turn: 1 })
      .play(1, 'red-1')
      .shows({ phase: 'match-over', winner: 1, scores: [0, 0] });
  });
});

describe('UNO', () => {
  const catching = { type: 'catch', seat: 2, target: 0 };
  const exposed = () => classic('red-1 blue-2').play(0, 'red-1').shows({ exposed: 0 });

  it('called with the play leaves nobody to catch', () => {
    classic('red-1 blue-2')
      .play(0, 'red-1', { uno: true })
      .logs('play 0', 'call-uno 0')
      .refuses('not-exposed', catching);
  });

  it('can be called late, off turn, by the exposed seat alone', () => {
    exposed()
      .shows({ moves: ['call-uno'] }, 0)
      .refuses('not-exposed', { type: 'call-uno', seat: 1 })
      .send('call-uno', 0)
      .refuses('not-exposed', catching);
  });

  it('cannot be caught by oneself, or on the wrong seat', () => {
    exposed()
      .refuses('target-needed', { ...catching, seat: 0 })
      .refuses('not-exposed', { ...catching, target: 1 });
  });

  it('is safe after the next play, draw, accept or challenge', () => {
    exposed().send('draw', 1).refuses('not-exposed', catching);
    table('classic', ['red-1 blue-2', 'red-2 red-3 red-4', 'red-6'])
      .play(0, 'red-1')
      .play(1, 'red-2')
      .refuses('not-exposed', catching);
    for (const answer of ['accept', 'challenge']) {
      classic('wild-draw4 blue-2')
        .play(0, 'wild-draw4', GREEN)
        .shows({ exposed: 0 })
        .send(answer, 1)
        .refuses('not-exposed', catching);
    }
  });

  it('can still be caught after a pass, or a Draw Two', () => {
    table('house-2', ['red-1 blue-2', ...OTHERS])
      .play(0, 'red-1')
      .send('pass', 0)
      .accepts(catching);
    classic('red-draw2 blue-2')
      .play(0, 'red-draw2')
      .accepts(catching)
      .shows({ cards: [3, 4, 2] });
  });

  it('is not needed after Swap Hands, by either seat', () => {
    table('classic', ['wild-swap blue-2', 'green-1'])
      .play(0, 'wild-swap', { ...GREEN, target: 1 })
      .shows({ cards: [1, 1], exposed: null });
  });

  it('is ignored on any other play, and does not count for later', () => {
    table('classic', ['red-skip red-1 red-2', 'green-1'])
      .play(0, 'red-skip', { uno: true })
      .logs('play 0', 'skipped 1')
      .play(0, 'red-1')
      .shows({ exposed: 0 });
  });
});
