import type { UnoOptions, UnoState } from '../../channels/index.js';
import { createUno, createUnoBot } from '../../models/index.js';

/**
 * The save of a match that a bot has played until `reached`, which sees the seat on turn's view.
 * Some options never lead there: then this is the end of the match.
 */
export function unoWhen(reached: (state: UnoState) => boolean, options?: UnoOptions) {
  const model = createUno({
    seed: 1,
    players: [{ name: 'Ann' }, { name: 'Bo', bot: 'easy' }, { name: 'Cy', bot: 'normal' }],
    ...options,
  });
  const bot = createUnoBot('normal', { seed: 1 });
  const look = () => model.view(model.view().turn);
  for (let state = look(); !reached(state) && state.phase !== 'match-over'; state = look()) {
    const seat = state.turn;
    const move = state.phase === 'playing' ? bot(state) : { type: 'next-round', seat };
    const outcome = model.send(move as Parameters<typeof model.send>[0]);
    if (!outcome.ok) throw new Error(outcome.error.message);
  }
  return model.save();
}
