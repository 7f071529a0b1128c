import { expect } from '@open-wc/testing';
import { hearts } from '../../examples/hearts/rules.js';
import { createRandom, pick } from '../../kit/rules.js';

const SEATS = [0, 1, 2, 3];
const suit = (name, ranks) => ranks.map((rank) => 13 * 'CDHS'.indexOf(name) + rank - 2);
const whole = (name) => suit(name, [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
const movesOf = (model) => SEATS.flatMap((seat) => model.legal(seat));
const playable = (model, seat) => model.legal(seat).map(({ card }) => card);
const play = (model, seat, card) =>
  expect(model.send({ type: 'play', seat, card })).to.eql({ ok: true });

/** A hand in which nothing is passed, and seat 0 has the two of clubs. */
function dealt(hands, more = {}) {
  const model = hearts.create({ seed: 1 });
  model.edit((game) => Object.assign(game, { hands, pass: 0, turn: 0 }, more));
  return model;
}

/** Random moves, to the end of the match. */
function playOut(model, seed, beforeEach = () => {}) {
  const random = createRandom(seed);
  while (!model.result()) {
    beforeEach();
    expect(model.send(pick(random, movesOf(model))).ok).to.equal(true);
  }
}

describe('the rules of Hearts', () => {
  it('passes three cards to the left once all four have chosen, in any order', () => {
    const model = hearts.create({ seed: 1 });
    const chosen = SEATS.map((seat) => model.view(seat).own.hand.slice(0, 3));
    for (const seat of [2, 0, 3]) model.send({ type: 'pass', seat, cards: chosen[seat] });
    expect(model.view(3).own.hand).to.have.length(10);
    expect(model.view().turn).to.eql([1]);
    model.send({ type: 'pass', seat: 1, cards: chosen[1].toReversed() });
    for (const seat of SEATS) {
      expect(model.view((seat + 1) % 4).own.hand).to.include.members(chosen[seat]);
    }
    expect(movesOf(model).map(({ card }) => card)).to.eql([0]);
  });

  it('refuses a pass of one card twice, of another seat’s card, and a second pass', () => {
    const model = hearts.create({ seed: 1 });
    const [a, b, c, ...rest] = model.view(0).own.hand;
    const pass = (cards) => model.send({ type: 'pass', seat: 0, cards }).ok;
    expect([pass([a, a, b]), pass([a, b, model.view(1).own.hand[0]])]).to.eql([false, false]);
    expect([pass([a, b, c]), pass(rest.slice(0, 3))]).to.eql([true, false]);
  });

  it('keeps points off the first trick, and hearts from being led until one has fallen', () => {
    const model = dealt([
      suit('C', [2, 3, 4]),
      [...suit('C', [14]), ...suit('D', [2]), ...suit('H', [2])],
      [...suit('H', [3]), ...suit('S', [2, 12])],
      suit('D', [3, 4, 5]),
    ]);
    play(model, 0, 0);
    expect(playable(model, 1)).to.eql(suit('C', [14]));
    play(model, 1, 12);
    expect(playable(model, 2)).to.eql(suit('S', [2]));
    play(model, 2, 39);
    play(model, 3, 14);
    expect(playable(model, 1)).to.eql(suit('D', [2]));
  });

  it('gives the others 26 when one seat shoots the moon, and ends the match at 100', () => {
    const model = dealt([...'CDHS'].map(whole), { rounds: [[30, 74, 0, 4]] });
    playOut(model, 1);
    expect(model.view().rounds.at(-1)).to.eql([0, 26, 26, 26]);
    expect(model.result().winners).to.eql([2]);
  });

  it('passes left, right, across and not at all, and scores 26 points a hand', () => {
    const model = hearts.create({ seed: 2 });
    const passes = [];
    playOut(model, 2, () => {
      const { rounds, phase, pass } = model.view();
      if (phase === 'playing') passes[rounds.length] = pass;
    });
    expect(passes.slice(0, 5)).to.eql([1, 3, 2, 0, 1]);
    for (const points of model.view().rounds) {
      expect(points.reduce((sum, more) => sum + more)).to.be.oneOf([26, 78]);
    }
  });

  it('redeals only into hands that could have made every play so far', () => {
    const { redeal, view, apply } = hearts.rules;
    const random = createRandom(3);
    for (let seed = 0; seed < 4; seed++) {
      const model = hearts.create({ seed, target: 1 });
      playOut(model, seed, () => {
        const seat = pick(random, SEATS);
        const game = structuredClone(model.match().state);
        redeal(game, seat, random);
        expect(view(game, seat)).to.eql(view(model.match().state, seat));
        if (game.turn === null) return;

        const { plays, hands, passed } = game;
        for (const { seat, card } of plays) hands[seat].push(card);
        expect(new Set(hands.flat()).size).to.equal(52);
        expect(hands[(seat + 1) % 4]).to.include.members(passed[seat]);
        Object.assign(game, { plays: [], turn: plays[0]?.seat ?? game.turn });
        expect(hands[game.turn]).to.include(0);
        for (const each of plays)
          expect(apply(game, { type: 'play', ...each })).to.equal(undefined);
      });
    }
  });

  it('redeals alike from all games that a seat cannot tell apart', () => {
    const { redeal } = hearts.rules;
    const model = hearts.create({ seed: 4, target: 1 });
    playOut(model, 4, () => {
      const [one, other] = [0, 1].map(() => structuredClone(model.match().state));
      redeal(other, 2, createRandom('another game'));
      for (const game of [one, other]) redeal(game, 2, createRandom(5));
      expect(one).to.eql(other);
    });
  });
});
