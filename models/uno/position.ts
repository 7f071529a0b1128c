import { houseOf } from '../../channels/uno-house.js';
import type { UnoSetup } from '../../channels/uno.js';
import { badOption, shuffle, type Random } from '../../kit/rules.js';
import { sortedHand } from './cards.js';
import { turnOpeningCard } from './dealing.js';
import { fullDeck, takeOut } from './deck.js';
import type { Position } from './options.js';
import { createRound, nextSeat, type Round } from './round.js';

const refuse = (complaint: string) => badOption('position', complaint);

/** Sets up a first round as the option `position` has it. */
export function layOut(position: Position, setup: UnoSetup, random: Random): Round {
  const { hands, top, color, drawPile = [], turn = 0, direction = 1 } = position;
  const rest = fullDeck(setup.swapCards);
  const [extra] = takeOut(rest, [...hands.flat(), ...drawPile, ...(top ? [top] : [])]);
  if (extra) throw refuse(`has more of ${extra.id} than the deck does`);
  if (hands.length !== setup.players.length) throw refuse('needs one hand for each player');
  if (turn >= hands.length) throw refuse(`has no seat ${turn} to be on turn`);
  if (color && (!top || (top.color ?? color) !== color)) {
    throw refuse(`needs a top card that is ${color} or wild`);
  }

  const pile = [...shuffle(random, rest), ...drawPile.toReversed()];
  const round = createRound(houseOf(setup), random, hands.map(sortedHand), pile);
  round.turn = turn;
  round.direction = direction;
  if (top) {
    round.discards.push(top);
    round.color = color ?? top.color;
    round.history.push({ type: 'deal', seat: nextSeat(round, -1), card: top.id });
  } else if (pile.some((card) => card.face !== 'wild-draw4')) {
    turnOpeningCard(round);
  } else {
    throw refuse('leaves no card to open with');
  }
  return round;
}
