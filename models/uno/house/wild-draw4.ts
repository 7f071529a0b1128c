import { allowsChallenge } from '../../../channels/uno-house.js';
import type { UnoColor } from '../../../channels/uno.js';
import type { Card } from '../cards.js';
import type { Evidence, Play, Round } from '../round.js';

/** A Wild Draw Four is a bluff if the hand held a card of the colour in force before it. */
export const isBluff = (hand: readonly Card[], color: UnoColor | null) =>
  hand.some((card) => card.color === color);

/** `strict` refuses a bluff, unless it adds to a stack. */
export const isRefusedBluff = ({ house, stack, hands, turn, color }: Round, card: Card) =>
  card.face === 'wild-draw4' &&
  house.wildDraw4 === 'strict' &&
  !stack &&
  isBluff(hands[turn]!, color);

/** What a challenge of this play would show; null if it cannot be challenged. */
export const evidenceOf = (round: Round, { seat, card, colorBefore }: Play): Evidence | null =>
  card.face === 'wild-draw4' && allowsChallenge(round.house)
    ? { seat, hand: [...round.hands[seat]!], color: colorBefore }
    : null;
