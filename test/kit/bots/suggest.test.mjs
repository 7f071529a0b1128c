import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { suggest } from 'arcade-elements/kit/bots';
import { createRandom, pick, shuffle } from 'arcade-elements/kit/rules';
import * as games from './games.mjs';

const { range } = games;
const three = ['Ann', 'Bo', 'Cy'].map((name) => ({ name }));

/** The share of two-player games that the bot wins against chance, from either seat. */
function shareWon(game, count, options) {
  const won = range(count).map((seed) => {
    const model = game.create({ seed });
    const random = createRandom(seed);
    while (!model.result()) {
      const seat = [0, 1].find((seat) => model.legal(seat).length);
      const isBot = seat === seed % 2;
      const move = isBot
        ? suggest(model, seat, { seed, ...options })
        : pick(random, model.legal(seat));
      assert.equal(model.send(move).ok, true);
    }
    const { winners } = model.result();
    return winners.includes(seed % 2) ? 1 / winners.length : 0;
  });
  return won.reduce((sum, share) => sum + share) / count;
}

/** Whether a suggestion plays the rules on, once the trial games are over. */
function searches(make, changes, options) {
  let applied = 0;
  const game = make((rules) => ({
    ...changes,
    apply: (...given) => (applied++, rules.apply(...given)),
  }));
  const model = game.create({ seed: 1, ...options });
  while (model.legal(0).length < 2) model.send(model.legal(0)[0]);
  suggest(model, 0, { level: 'easy' });
  applied = 0;
  assert.ok(suggest(model, 0, { level: 'easy' }));
  return applied > 0;
}

describe('suggest', () => {
  it('finds the one winning move, and leaves the model as it was', () => {
    for (const pile of [5, 6, 7, 9, 10]) {
      const model = games.nim({}, pile).create({ seed: 1 });
      const before = model.save();
      assert.deepEqual(suggest(model, 0, { seed: pile }), {
        type: 'take',
        seat: 0,
        count: pile % 4,
      });
      assert.deepEqual(model.save(), before);
    }
  });

  it('gives null for a seat with no move, for no seat, and after the end', () => {
    const model = games.nim({}, 2).create();
    assert.equal(suggest(model, 1), null);
    assert.equal(suggest(model, 9), null);
    model.send({ type: 'take', seat: 0, count: 2 });
    assert.equal(suggest(model, 1), null);
  });

  it('names a bad level, a bad budget and a missing "legal"', () => {
    const model = games.nim().create();
    assert.throws(() => suggest(model, 0, { level: 'grand' }), /"level" takes easy, normal, hard/);
    assert.throws(() => suggest(model, 0, { budget: Infinity }), /"budget"/);
    assert.throws(() => suggest(games.nim({ legal: undefined }).create(), 0), /"legal"/);
  });

  it('counts on a partner, and not on an opponent', () => {
    for (const seed of range(5))
      assert.equal(suggest(games.partners().create(), 0, { seed }).pick, 2);
  });

  it('never shows the sign that another beats in every case', () => {
    const model = games.signs().create();
    const shown = range(30).map((seed) => suggest(model, 0, { seed, budget: 3000 }).sign);
    assert.ok(!shown.includes('rock'));
    assert.ok(new Set(shown).size > 1);
  });

  it('picks well among 286 moves, by scores that it finds for itself', () => {
    const model = games.threes().create();
    for (const seed of range(3)) {
      const [a, b, c] = suggest(model, 0, { seed, level: 'hard' }).three;
      assert.ok(a + b + c <= 6, `${[a, b, c]}`);
    }
  });

  it('goes by "evaluate", where the rules have it', () => {
    const model = games.threes({ evaluate: ({ players }, seat) => players[seat].cost }).create();
    const [a, b, c] = suggest(model, 0, { seed: 1, level: 'hard' }).three;
    assert.ok(a + b + c >= 28, `${[a, b, c]}`);
  });

  it('beats chance with hidden hands, and with dice', () => {
    assert.ok(shareWon(games.tricks(), 150, { level: 'easy' }) > 0.55);
    assert.ok(shareWon(games.pig(), 30, { budget: 1500 }) > 0.6);
  });
});

describe('what the bot cannot see', () => {
  const sortingHands = (state, seat, random) => {
    games.redealWith(games.ownShuffle)(state, seat, random);
    state.hands.forEach((hand, other) => other === seat || hand.sort((a, b) => a.rank - b.rank));
  };
  const redeals = {
    "the kit's shuffle": games.redealWith(shuffle),
    'a shuffle of its own': games.redealWith(games.ownShuffle),
    'a shuffle of its own, and sorted hands': sortingHands,
    'a shuffle of places': games.redealWith((random, cards) =>
      shuffle(random, range(cards.length)).map((place) => cards[place]),
    ),
  };
  for (const [name, redeal] of Object.entries(redeals)) {
    it(`changes no move, with a redeal in place by ${name}`, () => {
      const game = games.tricks({ redeal });
      assert.ok(searches(games.tricks, { redeal }, { players: three }));
      for (const seed of range(6)) {
        const model = game.create({ seed, players: three });
        const moves = range(4).map((deal) => {
          model.edit((state) => redeal(state, 0, createRandom(deal)));
          return suggest(model, 0, { seed, level: 'easy' }).rank;
        });
        assert.equal(new Set(moves).size, 1);
      }
    });
  }

  it("includes another seat's secret move", () => {
    const game = games.signs();
    for (const seed of range(5)) {
      const answers = games.SIGNS.map((sign) => {
        const model = game.create();
        model.send({ type: 'show', seat: 1, sign });
        return suggest(model, 0, { seed, level: 'easy' }).sign;
      });
      assert.equal(new Set(answers).size, 1);
    }
  });

  it('includes the dice to come', () => {
    const game = games.pig();
    for (const seed of range(5)) {
      const answers = range(8).map((dice) => {
        const model = game.create({ seed: dice });
        model.edit((state) => (state.atStake = 14));
        return suggest(model, 0, { seed, level: 'easy' }).type;
      });
      assert.equal(new Set(answers).size, 1);
    }
  });

  it('keeps it from searching a game with secrets and no redeal', () => {
    assert.equal(searches(games.tricks, { redeal: undefined }), false);
    assert.equal(searches(games.signs, { redeal: undefined }), false);
    assert.equal(searches(games.coins), false);
    const fromSeed = ({ seed }) => ({
      coins: range(5).map((at) => createRandom(seed + at).a & 1),
      won: [0, 0],
    });
    assert.equal(searches(games.coins, { setup: fromSeed }, { seed: 'heads or tails' }), false);
    assert.equal(searches(games.nim), true);
    assert.equal(searches(games.pig), true);
  });

  it('keeps it from searching where a redeal leaves some of the true deal', () => {
    const redeal = ({ hands, deck }, seat) => {
      hands[1 - seat].push(deck.pop());
      deck.unshift(hands[1 - seat].shift());
      if (deck[0].rank < 10) deck.reverse();
    };
    const game = games.tricks({ redeal });
    const model = game.create({ seed: 1 });
    const moves = range(8).map((deal) => {
      model.edit((state) => games.redealWith(shuffle)(state, 0, createRandom(deal)));
      return suggest(model, 0, { seed: 1, level: 'easy' }).rank;
    });
    assert.equal(new Set(moves).size, 1);
  });
});
