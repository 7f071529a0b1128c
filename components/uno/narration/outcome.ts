// Sentences about the end of a round or a match.
import type { UnoState } from '../../../channels/uno.js';
import type { Context } from '../common/context.js';
import { areOneSide, nameOf, sideName } from '../common/names.js';

export const roundWinner = ({ rounds, turn }: UnoState) => rounds.at(-1)?.winner ?? turn;

export function headline({ state, text }: Context) {
  const title = state.phase === 'match-over' ? text.matchWinner : text.roundWinner;
  return title(sideName(state, text, state.winner ?? roundWinner(state)));
}

/** Why the round ended, if nobody went out. */
export function ending({ state, text }: Context) {
  const last = state.rounds.at(-1);
  if (!last?.ending) return '';
  return (last.ending === 'stalemate' ? text.stalemate : text.lastIn)(nameOf(state, last.winner));
}

/** How the hands add up: "12 + 50 = 62 points". */
export function sum({ state, text, number }: Context) {
  const total = state.rounds.at(-1)?.points;
  if (total === undefined) return '';
  const terms =
    state.counted?.filter((_, seat) => !areOneSide(state, seat, roundWinner(state))) ?? [];
  const working = terms.map(({ points }) => number(points)).join(' + ');
  return (terms.length > 1 ? `${working} = ` : '') + text.points(total);
}
