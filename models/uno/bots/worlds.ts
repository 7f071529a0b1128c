import { houseOf } from '../../../channels/uno-house.js';
import type { UnoState } from '../../../channels/uno.js';
import { nextBelow, shuffle, type Random } from '../../../kit/rules.js';
import { sortedHand, toCard, type Card } from '../cards.js';
import { fullDeck, takeOut } from '../deck.js';
import { createRound, type Round } from '../round.js';
import { couldBe, type Belief } from './beliefs.js';

/** A belief that so many cards in a row do not meet is given up. */
const TRIES = 24;

const TURN_BOUNDS = ['deal', 'pass', 'swap', 'rotate'];

/** The cards that a seat cannot see: the others' hands, and the draw pile from the bottom up. */
export interface World {
  readonly hands: readonly Card[][];
  readonly drawPile: readonly Card[];
}

/** Gives a function that guesses a world that is consistent with the view and the beliefs. */
export function guesser(view: UnoState, beliefs: Belief[][], random: Random): () => World {
  const unseen = fullDeck(view.setup.swapCards);
  const own = view.hand.map(toCard);
  takeOut(unseen, [...own, ...view.discards.map(toCard)]);
  const slots = beliefs.map((hand, seat) =>
    seat === view.seat
      ? own
      : hand.map((held) => (typeof held === 'number' || !takeOut(unseen, [held])[0] ? held : 0)),
  );

  return () => {
    const pool = [...unseen];
    function take(belief: Belief): Card {
      if (typeof belief !== 'number') return belief;
      let index = nextBelow(random, pool.length);
      for (let tries = 0; tries < TRIES && !couldBe(belief, pool[index]!); tries++) {
        index = nextBelow(random, pool.length);
      }
      const card = pool[index]!;
      pool[index] = pool[pool.length - 1]!;
      pool.pop();
      return card;
    }
    const hands = slots.map((hand) => sortedHand(hand.map(take)));
    return { hands, drawPile: shuffle(random, pool) };
  };
}

/** Gives a function that sets up the round of the view, in a world, for the engine to play on. */
export function imaginer(view: UnoState, random: Random): (world: World) => Round {
  const { threat, history, seat } = view;
  const discards = view.discards.map(toCard);
  const house = view.house ?? houseOf(view);
  // A chain of any cards ends only with one of these, so the chain is what came after the last.
  const chainStart = history.findLastIndex(({ type }) => TURN_BOUNDS.includes(type));
  const chain = history.slice(chainStart + 1).flatMap((event) => {
    if (event.type === 'play' && toCard(event.card).face === 'skip')
      return [...view.players.keys()];
    return event.type === 'draw' && event.reason === 'penalty' ? event.seat : [];
  });

  return (world) => {
    const hands = world.hands.map((hand) => [...hand]);
    const round = createRound(house, random, hands, [...world.drawPile]);
    round.discards.push(...discards);
    round.color = view.color;
    round.turn = seat!;
    round.direction = view.direction;
    round.drawn = view.drawn && toCard(view.drawn);
    round.stack = threat && {
      kind: threat.kind,
      from: threat.from,
      size: threat.turns,
      total: threat.cards,
      evidence: null,
    };
    round.chain = view.chaining ? (house.chains === 'any' ? [...chain] : []) : null;
    view.players.forEach(({ owed, out }, other) => {
      round.owed[other] = owed;
      if (out) round.out.push(other);
    });
    return round;
  };
}
