import type { UnoSetup } from '../../channels/uno.js';
import { shuffle, type Random } from '../../kit/rules.js';
import { sortedHand } from './cards.js';
import { fullDeck } from './deck.js';
import { skipIfHit } from './playing.js';
import { createRound, nextSeat, type Round } from './round.js';
import { RULE_SETS } from './rule-sets.js';
import { reverse } from './turns.js';

const HAND_SIZE = 7;

/** Deals round `number`, counted from 1. The last seat deals first, and the deal moves up. */
export function deal({ players, rules, swapCards }: UnoSetup, random: Random, number: number) {
  const deck = shuffle(random, fullDeck(swapCards));
  const hands = players.map(() => sortedHand(deck.splice(-HAND_SIZE)));
  const round = createRound(RULE_SETS[rules], random, hands, deck);
  round.turn = (number - 1) % players.length;
  turnOpeningCard(round);
  return round;
}

/** All rule sets open alike. The pile must hold a card that is no Wild Draw Four. */
export function turnOpeningCard(round: Round): void {
  const { drawPile } = round;
  let card = drawPile.pop()!;
  while (card.face === 'wild-draw4') {
    drawPile.unshift(card);
    card = drawPile.pop()!;
  }
  const dealer = nextSeat(round, -1);
  round.discards.push(card);
  round.color = card.color;
  round.history.push({ type: 'deal', seat: dealer, card: card.id });
  skipIfHit(round, card);
  if (card.face === 'reverse') {
    round.turn = dealer;
    reverse(round);
  }
}
