import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createRandom, pick, shuffle } from '../../../kit/rules/random.js';
import { createUno } from '../../../models/uno/uno.js';
import { verify } from '../../../models/verify.js';
import { allMoves, COLORS, deck, people, randomMix, reopen, RULES } from './table.js';

const ANY_MIX = 'any mix';

const json = JSON.stringify;
const sameJson = (actual, expected) => expect(json(actual)).to.equal(json(expected));
const key = ({ type, seat, card, color, target }) => json([type, seat, card, color, target]);

/** Checks something before each move of random games, for each number of players. */
function always(rules, { moves }, check) {
  for (let seats = 2; seats <= 10; seats++) {
    const game = fc.property(fc.nat(), fc.integer({ min: 0, max: 4 }), (seed, swapCards) => {
      const random = createRandom(seed);
      const mix = rules === ANY_MIX ? randomMix(random, seats) : { rules };
      const model = createUno({ seed, ...mix, swapCards, players: people(seats), target: 1e6 });
      for (let count = 0; count < moves; count++) {
        const move = pick(random, allMoves(model));
        check({ model, seats, swapCards, random, move });
        const outcome = model.send(move);
        if (!outcome.ok) throw new Error(`${json(move)}: ${outcome.error.code}`);
      }
    });
    fc.assert(game, { seed: seats, numRuns: rules === ANY_MIX ? 5 : 1, endOnFailure: true });
  }
}

/** Every complete move that a seat could think of, with the cards in its hand and one more. */
function* conceivableMoves(model, seat, seats, random) {
  const { hand, house } = model.view(seat);
  const targets = [...Array(seats).keys()];
  for (const type of ['draw', 'pass', 'accept', 'challenge', 'call-uno', 'next-round']) {
    yield { type, seat };
  }
  for (const color of COLORS) yield { type: 'choose-color', seat, color };
  for (const target of targets) yield { type: 'catch', seat, target };
  for (const card of new Set([...hand, pick(random, deck())])) {
    const play = { type: 'play', seat, card };
    for (const color of card.startsWith('wild') ? COLORS : [undefined]) {
      const swaps = card === 'wild-swap' || (house.sevenZero && card.endsWith('-7'));
      if (!swaps || hand.length === 1) yield { ...play, color };
      else for (const target of targets) yield { ...play, color, target };
    }
  }
}

/** A save in which every card that `seat` has not seen is another. */
function withSecretsChanged(save, seat, random) {
  const { round } = save.match;
  const over = round.winner !== null;
  const piles = [round.drawPile, ...round.hands.filter((_, other) => other !== seat && !over)];
  const hidden = shuffle(random, piles.flat());
  for (const pile of piles) pile.splice(0, pile.length, ...hidden.splice(0, pile.length));
  if (round.drawn && round.turn !== seat) round.drawn = round.hands[round.turn][0];

  const others = (cards) => cards.map(() => pick(random, deck()));
  for (const evidence of [round.stack?.evidence, ...round.shown.filter((_, to) => to !== seat)]) {
    if (evidence) evidence.hand = others(evidence.hand);
  }
  for (const event of round.history.filter((event) => event.seat !== seat)) {
    if (event.type === 'draw') event.cards = others(event.cards);
    if (event.type === 'swap' && event.target !== seat) {
      Object.assign(event, { gave: others(event.gave), got: others(event.got) });
    }
  }
  for (const { seats, hands } of round.history.filter(({ type }) => type === 'rotate')) {
    const seen = seats.map((giver, index) =>
      [giver, seats[(index + 1) % seats.length]].includes(seat),
    );
    hands.forEach((hand, index) => (hands[index] = seen[index] ? hand : others(hand)));
  }
  round.random = createRandom('another');
  save.match.botSeed++;
  return { ...save, seed: 'another' };
}

for (const rules of [...RULES, ANY_MIX]) {
  describe(`Random games of ${rules}`, () => {
    it('make and lose no card', () => {
      always(rules, { moves: 150 }, ({ model, swapCards }) => {
        const { hands, drawPile, discards } = model.save().match.round;
        sameJson([...hands.flat(), ...drawPile, ...discards].sort(), deck(swapCards).sort());
      });
    });

    it('always leave someone a move that is more than a call or a catch', () => {
      always(rules, { moves: 400 }, ({ model }) => {
        const moves = model.legal(model.view().turn);
        expect(moves.some(({ type }) => type !== 'catch' && type !== 'call-uno')).to.be.true;
      });
    });

    it('accept every move in legal, and refuse any other unchanged', () => {
      always(rules, { moves: 100 }, ({ model, seats, random, move }) => {
        const before = model.save();
        const legal = allMoves(model);
        const listed = new Set(legal.map(key));
        expect(listed.size).to.equal(legal.length);
        for (const seat of [model.view().turn, pick(random, [...Array(seats).keys()]), move.seat]) {
          for (const other of conceivableMoves(model, seat, seats, random)) {
            if (!listed.has(key(other)) && model.send(other).ok) expect.fail(`took ${json(other)}`);
          }
        }
        sameJson(model.save(), before);
        if (random.count % 10) return;
        for (const each of legal) expect(reopen(before).send(each).ok, json(each)).to.be.true;
      });
    });

    it('give a reason for just those cards that legal leaves out', () => {
      always(rules, { moves: 100 }, ({ model, move: { seat } }) => {
        const { hand, obstacles, legal } = model.view(seat);
        sameJson(legal, model.legal(seat));
        hand.forEach((card, index) => {
          if (!obstacles[index]) expect(legal.some((move) => move.card === card)).to.be.true;
          else
            expect(model.send({ type: 'play', seat, card }).error.code).to.equal(obstacles[index]);
        });
      });
    });

    it('show a seat the same view whatever the cards that it has not seen', () => {
      always(rules, { moves: 80 }, ({ model, seats, random }) => {
        const seat = pick(random, [null, ...Array(seats).keys()]);
        const twin = reopen(withSecretsChanged(model.save(), seat, random));
        sameJson(twin.view(seat), model.view(seat));
      });
    });

    it('give a room the same views as a page, whoever asks first', () => {
      always(rules, { moves: 80 }, ({ model, seats, random }) => {
        const seat = pick(random, [null, null, ...Array(seats).keys()]);
        const sharedView = (...rest) => model.rules.online.sharedView(model.match().state, ...rest);
        sameJson(sharedView(seat), model.view(seat));
        const publicView = sharedView(null);
        sameJson(sharedView(seat, publicView), model.view(seat));
        sameJson(publicView, model.view(null));
      });
    });

    it('go on from a save exactly as they would have', () => {
      let expected;
      let playing;
      always(rules, { moves: 80 }, ({ model, move }) => {
        if (model === playing) sameJson(model.save(), expected);
        const restored = reopen(json(model.save()));
        restored.send(move);
        expected = restored.save();
        playing = model;
      });
    });
  });
}

describe('A room’s view of a long round', () => {
  it('reuses its events, and stays right when the history loses its start', () => {
    const model = createUno({ seed: 1, players: people(2) });
    const sharedView = (seat) => model.rules.online.sharedView(model.match().state, seat);
    const [first] = sharedView(null).history;
    expect(sharedView(null).history[0]).to.equal(first);
    expect(sharedView(1).history[0]).to.equal(first);
    // Nobody plays their last five cards.
    const idles = ({ type }) => ['draw', 'pass', 'accept', 'choose-color'].includes(type);
    for (let move = 0; move < 2000 && model.view().history[0].id === first.id; move++) {
      const { legal, hand } = model.view(model.view().turn);
      const play = hand.length > 5 && legal.find(({ type }) => type === 'play');
      model.send(play || legal.find(idles));
      for (const seat of [0, null, 1]) sameJson(sharedView(seat), model.view(seat));
    }
    expect(model.view()).to.include({ round: 1, phase: 'playing' });
    expect(model.view().history[0].id).to.be.above(first.id);
  });
});

describe('A round of any mix', () => {
  /** Each player's way of choosing among all legal moves. */
  const STYLES = {
    'at random': (moves, random) => pick(random, moves),
    'drawing and passing whenever they can': (moves) => moves.at(-1),
  };

  for (const [style, choose] of Object.entries(STYLES)) {
    it(`ends, restores and verifies when it is played ${style}`, () => {
      const endings = new Set();
      const round = fc.property(fc.nat(), fc.integer({ min: 2, max: 10 }), (seed, seats) => {
        const random = createRandom(seed);
        const mix = randomMix(random, seats);
        const model = createUno({ ...mix, seed, players: people(seats), target: 0 });
        for (let moves = 0; !model.result(); moves++) {
          expect(moves).to.be.below(20_000);
          model.send(choose(allMoves(model), random));
        }
        endings.add(model.view().history.at(-1).type);
        sameJson(reopen(model.save()).view(0), model.view(0));
        sameJson(verify(model.replay()).result, model.result());
      });
      fc.assert(round, { seed: 1, numRuns: 60, endOnFailure: true });
      expect([...endings]).to.have.members(['went-out', 'last-in', 'stalemate']);
    });
  }
});
