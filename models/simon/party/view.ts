import type { SimonPartyState } from '../../../channels/simon.js';
import { padAt } from '../script.js';
import { moveMs } from '../tempo.js';
import { viewOf } from '../view.js';
import { isAnswering, isIn, type Party } from './game.js';

export function partyViewOf(party: Party, viewer: number | null): SimonPartyState {
  const { phase, round, seats } = party;
  const seat = viewer !== null && seats[viewer] ? viewer : null;
  const own = seat === null ? undefined : seats[seat];
  const isOpen = phase === 'listening';
  const answer =
    own && (own.verdict || isIn(own)) ? { step: own.step, verdict: own.verdict } : null;
  const flashes =
    phase === 'showing'
      ? Math.ceil(party.step / 2)
      : isOpen && answer?.verdict === null
        ? round
        : 0;
  return {
    ...viewOf(party),
    progress: answer && round ? Math.round((100 * answer.step) / round) : 0,
    expected: answer?.verdict === 'wrong' && !isOpen ? padAt(party, answer.step) : null,
    seat,
    players: seats.map((each, index) => ({
      ...party.settings.players[index]!,
      score: each.score,
      outIn: each.outIn,
      answering: isAnswering(party, each),
      verdict: isOpen ? null : each.verdict,
    })),
    attempt: party.attempt,
    shown: Array.from({ length: flashes }, (_, move) => padAt(party, move)),
    moveMs: moveMs(round),
    answer,
    winners: [...party.winners],
  };
}
