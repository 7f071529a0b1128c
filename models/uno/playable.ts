import type { UnoObstacle } from '../../channels/uno.js';
import { matchingTraits, type Card } from './cards.js';
import { breaksChain } from './house/chains.js';
import { deflects } from './house/deflect.js';
import { isRefusedFinish } from './house/number-finish.js';
import { addsTo } from './house/stacking.js';
import { isRefusedBluff } from './house/wild-draw4.js';
import { topCard, type Round } from './round.js';

/** Why the seat that is taking its turn cannot play this card, or null if it can. */
export function cardObstacle(round: Round, card: Card): UnoObstacle | null {
  const { stack, drawn } = round;
  const matches = !!(card.traits & matchingTraits(topCard(round), round.color));
  if (stack) {
    if (!addsTo(stack, card, round) && !(matches && deflects(round, card))) return 'answer-first';
  } else if (breaksChain(round, card)) return 'not-same-number';
  else if (!matches) return 'no-match';

  if (drawn && card !== drawn) return 'not-drawn-card';
  if (isRefusedFinish(round, round.turn, card)) return 'number-finish';
  return isRefusedBluff(round, card) ? 'would-bluff' : null;
}

/** The cards that the seat on turn can play, each once. Most of a bot's search is spent here. */
export function playableCards(round: Round): Card[] {
  const wanted = round.stack ? ~0 : matchingTraits(topCard(round), round.color);
  const cards: Card[] = [];
  let previous: Card | undefined;
  for (const card of round.drawn ? [round.drawn] : round.hands[round.turn]!) {
    if (card.traits & wanted && card !== previous && !cardObstacle(round, card)) cards.push(card);
    previous = card;
  }
  return cards;
}

export const canPlay = (round: Round) => playableCards(round).length > 0;
