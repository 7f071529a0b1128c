import type { UnoCard } from '../../channels/uno.js';
import type { Hand } from '../../kit/cards.js';
import { claimKey, keyOf } from '../../kit/elements.js';
import type { Context } from './common/context.js';
import { findMove, isMyTurn, jumpInCard, type TableState } from './common/state.js';
import type { MenuController } from './menu/menu-controller.js';
import { canCallAhead, type MoveController } from './play/move-controller.js';
import type { SeatingController } from './play/seating-controller.js';

interface Controllers {
  readonly menus: MenuController;
  readonly moves: MoveController;
  readonly seating: SeatingController;
  readonly hand: Hand<UnoCard>;
}

const isForcedToPlay = (state: TableState) =>
  state.house.forcedPlay &&
  isMyTurn(state) &&
  !!findMove(state, 'play') &&
  !findMove(state, 'accept') &&
  !state.chaining;

/** What a key does now, if anything. */
function actionOf(event: KeyboardEvent, context: Context, { menus, moves, seating }: Controllers) {
  const { state, text } = context;
  const key = keyOf(event);
  const inField = (event.target as Element).matches('.form input');
  if (key === 'enter') return inField && (() => menus.submit(text));
  if (menus.isOpen) return key === 'escape' && (() => menus.back());
  if (moves.choice && key === 'escape') return () => moves.cancel();
  if (state.phase === 'menu') return false;
  if (key === 'escape') {
    return () =>
      seating.challenged && !seating.waitsForDone ? seating.done() : menus.open('menu');
  }
  const { catchMove, withJumpIns } = seating;
  const twin = jumpInCard(withJumpIns);
  switch (key) {
    case 'c':
      return catchMove && (() => moves.make(catchMove));
    case 'u':
      return (findMove(state, 'call-uno') ?? canCallAhead(state)) && (() => moves.callUno(state));
    case 'j':
      return twin && !moves.choice && (() => moves.play(withJumpIns, twin));
    case 'd':
      if (moves.choice) return false;
      if (findMove(state, 'draw')) return () => moves.draw(state);
      return isForcedToPlay(state) && (() => moves.refused(text.mustPlayRule));
  }
  return false;
}

export function pressKey(event: KeyboardEvent, context: Context, controllers: Controllers) {
  const act = actionOf(event, context, controllers);
  if (act) claimKey(event);
  if (act && !event.repeat) act();
  if (!(event.target as Element).closest('.dialog')) controllers.hand.keyDown(event);
}
