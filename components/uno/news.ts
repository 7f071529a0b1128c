import type { UnoEvent } from '../../channels/uno.js';
import { priceOf } from './actions.js';
import { cardNames } from './card.js';
import { catchUp } from './curtain.js';
import { describePile, narrate, prompt } from './narration.js';
import { verdict } from './pickers.js';
import { headline, sum } from './results.js';
import { findMove, isMyTurn, nameOf, type Scene } from './scene.js';

/** For a player without sight: what has just happened, and what they can do about it. */
export function newsOf(scene: Scene, events: readonly UnoEvent[]) {
  const { state, text, seating } = scene;
  const { challenged, catchMove, hasCurtain } = seating;
  if (state.phase === 'menu') return [];
  const news = hasCurtain ? catchUp(scene) : narrate(scene, events);
  if (state.phase !== 'playing') return [...news, `${headline(scene)}:`, sum(scene)];

  const drawn = events.flatMap((event) =>
    event.type === 'draw' && event.seat === state.seat ? event.cards : [],
  );
  const advice = prompt(scene);
  if (drawn.length) news.push(text.youDrew(cardNames(text, drawn)));
  if (challenged && events.some(({ type }) => type === 'challenge')) {
    news.push(verdict(scene, challenged), `${cardNames(text, challenged.hand)}.`);
  }
  if (catchMove) news.push(text.forgotUno(nameOf(state, catchMove.target)));
  if (isMyTurn(state) && !drawn.length) news.push(describePile(scene));
  if (!news.includes(advice)) news.push(advice);
  if (findMove(state, 'accept')) news.push(`${text.accept}: ${priceOf(scene)}.`);
  return news;
}
