// Sentences about the table as it stands, for the screen and for screen readers.
import type { UnoChallengedHand, UnoMove } from '../../../channels/uno.js';
import { cardName } from '../cards/card-names.js';
import type { Context } from '../common/context.js';
import { nameOf } from '../common/names.js';
import { findMove, isMyTurn, jumpInCard } from '../common/state.js';

export function describePile({ state: { top, color }, text }: Context) {
  if (!top) return '';
  const named = color && !top.startsWith(color) ? ` ${text.colorInForce(text[color])}` : '';
  return text.topCard(cardName(text, top)) + named;
}

/** What the player at the screen should do now. */
export function prompt({ state, status, text }: Context, waitsForDone: boolean) {
  const can = (type: UnoMove['type']) => findMove(state, type);
  const twin = jumpInCard(state);
  if (status.cutOff) return text.cutOff;
  if (state.phase !== 'playing') return '';
  if (status.watching) return text.turnOf(nameOf(state, state.turn));
  if (state.paused) return text.paused;
  if (can('call-uno')) return text.callUno;
  if (twin) return text.canJumpIn(cardName(text, twin));
  if (waitsForDone) return text.pressDone;
  if (state.players[state.seat ?? -1]?.out) return text.youAreOut;
  if (!isMyTurn(state)) return text.turnOf(nameOf(state, state.turn));
  if (can('choose-color')) return text['choose-color-first'];
  if (can('accept')) {
    if (can('play')) return state.house.deflect ? text.deflectOrAccept : text.addOrAccept;
    return can('challenge') ? text.answer : text.mustAccept;
  }
  if (state.drawn && !can('draw')) return text.youDrew(cardName(text, state.drawn));
  if (!can('play')) return can('draw') ? text.mustDraw : text.mustPass;
  return state.chaining ? text.playOn : can('draw') ? text.playOrDraw : text.mustPlay;
}

/** What accepting costs. */
export function priceOf({ state: { stack, threat }, text }: Context) {
  const cards = stack ? text.drawPrice(stack) : '';
  return [cards, threat && text.missPrice(threat.turns)].filter(Boolean).join(', ');
}

export const verdict = ({ state, text }: Context, { seat, color, bluff }: UnoChallengedHand) =>
  (bluff ? text.bluff : text.noBluff)(nameOf(state, seat), text[color]);
