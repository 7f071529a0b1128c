import type { UnoChallengedHand, UnoEvent, UnoState } from '../../../channels/uno.js';
import { cardName, cardNames } from '../cards/card-names.js';
import type { Context } from '../common/context.js';
import { nameOf } from '../common/names.js';
import { findMove, isMyTurn, jumpInCard, replacesHand } from '../common/state.js';
import { catchUp, narrate } from './events.js';
import { headline, sum } from './outcome.js';
import { describePile, priceOf, prompt, verdict } from './situation.js';

/** What is on the screen besides the state. */
interface Screen {
  readonly hasCurtain: boolean;
  readonly waitsForDone: boolean;
  readonly challenged: UnoChallengedHand | null;
  readonly withJumpIns: UnoState;
  readonly catchMove?: { readonly target: number };
}

/** For a player without sight: what has just happened, and what they can do about it. */
export function newsOf(context: Context, screen: Screen, events: readonly UnoEvent[]) {
  const { state, status, text } = context;
  if (state.phase === 'menu') return [];
  const { challenged, catchMove, hasCurtain, waitsForDone } = screen;
  const news = hasCurtain ? catchUp(context) : narrate(context, events);
  if (state.phase !== 'playing') return [...news, `${headline(context)}:`, sum(context)];

  const advice = prompt(context, waitsForDone);
  if (status.watching) return [...news, advice];
  const drawn = events.flatMap((event) =>
    event.type === 'draw' && event.seat === state.seat ? event.cards : [],
  );
  if (drawn.length) news.push(text.youDrew(cardNames(text, drawn)));
  if (events.some((event) => replacesHand(state, event))) {
    news.push(text.youGot(cardNames(text, state.hand)));
  }
  if (challenged && events.some(({ type }) => type === 'challenge')) {
    news.push(verdict(context, challenged), `${cardNames(text, challenged.hand)}.`);
  }
  const twin = !jumpInCard(state) && jumpInCard(screen.withJumpIns);
  if (twin) news.push(`${text.jumpIn}: ${text.whoeverHolds(cardName(text, twin))}.`);
  if (catchMove) news.push(text.forgotUno(nameOf(state, catchMove.target)));
  if (isMyTurn(state) && !drawn.length) news.push(describePile(context));
  if (!news.includes(advice)) news.push(advice);
  if (findMove(state, 'accept')) news.push(`${text.accept}: ${priceOf(context)}.`);
  return news;
}
