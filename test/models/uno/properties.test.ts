import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createRandom, pick, shuffle } from '../../../models/shared/random.js';
import { createUno } from '../../../models/uno/uno.js';
import { allMoves, COLORS, deck, people, reopen, RULES } from './table.js';

const json = JSON.stringify;
const sameJson = (actual, expected) => expect(json(actual)).to.equal(json(expected));
const key = ({ type, seat, card, color, target }) => json([type, seat, card, color, target]);

/** Checks something before each move of random games, for each number of players. */
function always(rules, { moves, runs = 2 }, check) {
  for (let seats = 2; seats <= 10; seats++) {
    const game = fc.property(fc.nat(), fc.integer({ min: 0, max: 4 }), (seed, swapCards) => {
      const model = createUno({ seed, rules, swapCards, players: people(seats), target: 1e6 });
      const random = createRandom(seed);
      for (let count = 0; count < moves; count++) {
        const move = pick(random, allMoves(model));
        check({ model, seats, swapCards, random, move });
        const outcome = model.send(move);
        if (!outcome.ok) throw new Error(`${json(move)}: ${outcome.error.code}`);
      }
    });
    fc.assert(game, { seed: seats, numRuns: runs, endOnFailure: true });
  }
}

/** Every complete move that a seat could think of, with the cards in its hand and one more. */
function* conceivableMoves(model, seat, seats, random) {
  const { hand } = model.view(seat);
  const targets = [...Array(seats).keys()];
  for (const type of ['draw', 'pass', 'accept', 'challenge', 'call-uno', 'next-round']) {
    yield { type, seat };
  }
  for (const color of COLORS) yield { type: 'choose-color', seat, color };
  for (const target of targets) yield { type: 'catch', seat, target };
  for (const card of new Set([...hand, pick(random, deck())])) {
    const play = { type: 'play', seat, card };
    for (const color of card.startsWith('wild') ? COLORS : [undefined]) {
      if (card !== 'wild-swap' || hand.length === 1) yield { ...play, color };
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
  round.random = createRandom('another');
  save.match.botSeed++;
  return { ...save, seed: 'another' };
}

for (const rules of RULES) {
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
      always(rules, { moves: 100, runs: 1 }, ({ model, seats, random }) => {
        const before = model.save();
        const legal = allMoves(model);
        const listed = new Set(legal.map(key));
        expect(listed.size).to.equal(legal.length);
        for (const seat of [model.view().turn, pick(random, [...Array(seats).keys()])]) {
          for (const move of conceivableMoves(model, seat, seats, random)) {
            if (!listed.has(key(move)) && model.send(move).ok) expect.fail(`took ${json(move)}`);
          }
        }
        sameJson(model.save(), before);
        if (random.count % 10) return;
        for (const move of legal) expect(reopen(before).send(move).ok, json(move)).to.be.true;
      });
    });

    it('give a reason for just those cards that legal leaves out', () => {
      always(rules, { moves: 100, runs: 1 }, ({ model, move: { seat } }) => {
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
      always(rules, { moves: 80, runs: 1 }, ({ model, seats, random }) => {
        const seat = pick(random, [null, ...Array(seats).keys()]);
        const twin = reopen(withSecretsChanged(model.save(), seat, random));
        sameJson(twin.view(seat), model.view(seat));
      });
    });

    it('go on from a save exactly as they would have', () => {
      let expected;
      let playing;
      always(rules, { moves: 80, runs: 1 }, ({ model, move }) => {
        if (model === playing) sameJson(model.save(), expected);
        const restored = reopen(json(model.save()));
        restored.send(move);
        expected = restored.save();
        playing = model;
      });
    });
  });
}
