import type { UnoCard, UnoState } from '../../../channels/uno.js';
import { hiddenHand, type Hand } from '../../../kit/cards.js';
import { cardName } from '../cards/card-names.js';
import type { Context } from '../common/context.js';
import { nameOf } from '../common/names.js';
import { handChanges, isMyTurn, jumpInCard, playsOf } from '../common/state.js';
import type { MoveController } from './move-controller.js';

function drawnLately(state: UnoState) {
  const changes = handChanges(state);
  const lastSwap = changes.findLastIndex(({ type }) => type !== 'draw');
  return changes.slice(lastSwap + 1).flatMap((event) => (event.type === 'draw' ? event.cards : []));
}

/** The fan of cards at the near seat: faces if the state has them, and otherwise backs. */
export function renderHand(
  context: Context,
  seat: number,
  hand: Hand<UnoCard>,
  moves: MoveController,
) {
  const { state, text } = context;
  if (state.seat === null) return hiddenHand(seat, state.players[seat]?.cards ?? 0);
  const twin = jumpInCard(state);
  const drawn = drawnLately(state);
  const isNew = (card: UnoCard, index: number) =>
    state.hand.lastIndexOf(card) - index < drawn.filter((each) => each === card).length;
  return hand.render({
    seat,
    label: text.hand(nameOf(state, seat), state.hand.length),
    active: isMyTurn(state) && state.legal.length > 0,
    cards: state.hand.map((card, index) => ({
      card,
      name: cardName(text, card),
      playable: playsOf(state, card).length > 0,
      fresh: isNew(card, index) ? text.newCard : undefined,
      urged: card === twin,
    })),
    play: (card) => moves.play(state, card),
    refuse: (_, index) => moves.explain(context, index),
    raise: (card) => moves.showHint(text.tapAgain(cardName(text, card))),
  });
}
