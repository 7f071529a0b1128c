import { expect } from '@open-wc/testing';
import { findConflicts, HOUSE_CHOICES, houseOf } from '../../../channels/uno-house.js';
import { nextBelow, pick } from '../../../kit/rules/random.js';
import { createUno, uno } from '../../../models/uno/uno.js';

export const RULES = ['classic', 'house-1', 'house-2', 'house-3'];
export const COLORS = ['red', 'yellow', 'green', 'blue'];

export const cards = (text) => text.split(' ').filter(Boolean);
export const people = (count) => Array.from({ length: count }, (_, seat) => ({ name: `P${seat}` }));
export const reopen = uno.restore;

/** The deck as the rulebook lists it. */
export const deck = (swapCards = 1) => [
  ...COLORS.flatMap((color) =>
    cards('0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 skip skip reverse reverse draw2 draw2').map(
      (face) => `${color}-${face}`,
    ),
  ),
  ...Array(4).fill('wild'),
  ...Array(4).fill('wild-draw4'),
  ...Array(swapCards).fill('wild-swap'),
];

/** The rest of the deck, as one hand: with it, nothing is left to draw. */
export function allBut(text) {
  const rest = deck();
  for (const card of cards(text)) rest.splice(rest.indexOf(card), 1);
  return rest.join(' ');
}

export const fetchFixture = async (name) =>
  (await fetch(new URL(`../../fixtures/uno/${name}.json`, import.meta.url))).text();

/** Plays a model as a scenario does. Each method checks its outcome, and can be chained. */
export function drive(model) {
  const game = {
    model,
    view: (seat?) => model.view(seat),
    accepts(intent) {
      expect(model.send(intent), JSON.stringify(intent)).to.eql({ ok: true });
      return game;
    },
    send: (type, seat, fields?) => game.accepts({ type, seat, ...fields }),
    play: (seat, card, fields?) => game.send('play', seat, { card, ...fields }),
    refuses(code, intent) {
      const before = model.save();
      const { ok, error } = model.send(intent);
      expect(ok, JSON.stringify(intent)).to.be.false;
      if (code) expect(error.code).to.equal(code);
      expect(model.save()).to.eql(before);
      return game;
    },
    shows(expected, seat?) {
      const view = model.view(seat);
      const actual = {
        ...view,
        cards: view.players.map((player) => player.cards),
        scores: view.players.map((player) => player.score),
        owed: view.players.map((player) => player.owed),
        out: view.players.map((player) => player.out),
        hands: view.players.map((_, other) => model.view(other).hand.toSorted()),
        moves: view.legal.map((move) => move.card ?? move.type),
      };
      const hands = expected.hands?.map((hand) => hand.toSorted());
      expect(actual).to.deep.include({ ...expected, ...(hands && { hands }) });
      return game;
    },
    /** The history ends with these, each written as "type seat". */
    logs(...events) {
      const history = model.view().history.map(({ type, seat }) => `${type} ${seat}`);
      expect(history.slice(-events.length)).to.eql(events);
      return game;
    },
  };
  return game;
}

/** A position with hands written as text, on a red 5 unless `top` is given. `mix` may be a name. */
export function table(mix, hands, { drawPile = '', target = 500, ...position } = {}) {
  return drive(
    createUno({
      seed: 1,
      ...(typeof mix === 'string' ? { rules: mix } : mix),
      target,
      position: { hands: hands.map(cards), top: 'red-5', drawPile: cards(drawPile), ...position },
    }),
  );
}

export const allMoves = (model) => model.view().players.flatMap((_, seat) => model.legal(seat));

/** Any mix that this many players can play. */
export function randomMix(random, seats) {
  const flag = () => nextBelow(random, 2) === 0;
  for (;;) {
    const mix = {
      rules: 'classic',
      handSize: 2 + nextBelow(random, 11),
      forcedPlay: flag(),
      drawUntilPlayable: flag(),
      chains: pick(random, HOUSE_CHOICES.chains),
      stacking: pick(random, ['off', 'off', ...HOUSE_CHOICES.stacking]),
      deflect: flag(),
      wildDraw4: pick(random, HOUSE_CHOICES.wildDraw4),
      sevenZero: flag(),
      jumpIn: flag(),
      unoPenalty: nextBelow(random, 11),
      numberFinish: flag(),
      mercy: pick(random, [0, 0, 0, 15, 15, 20, 50]),
      teams: flag(),
    };
    if (!findConflicts(houseOf(mix), seats).length) return mix;
  }
}
