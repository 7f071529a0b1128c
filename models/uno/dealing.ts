import { houseOf } from '../../channels/uno-house.js';
import type { UnoSetup } from '../../channels/uno.js';
import { shuffle, type Random } from '../../kit/rules.js';
import { fullDeck } from './deck.js';
import { dealHands } from './house/hand-size.js';
import { skipIfHit } from './playing.js';
import { createRound, nextSeat, type Round } from './round.js';
import { reverse } from './turns.js';

/** Deals round `number`, counted from 1. The last seat deals first, and the deal moves up. */
export function deal(setup: UnoSetup, random: Random, number: number) {
  const { players, swapCards } = setup;
  const house = houseOf(setup);
  const deck = shuffle(random, fullDeck(swapCards));
  const round = createRound(house, random, dealHands(deck, players.length, house), deck);
  round.turn = (number - 1) % players.length;
  turnOpeningCard(round);
  return round;
}

/** Every mix opens alike. The pile must hold a card that is no Wild Draw Four. */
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
