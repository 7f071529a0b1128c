import { UNO_LIMITS } from '../../channels/uno.js';
import type { OnlineRules } from '../../kit/rules.js';
import { movesOf, phaseOf } from './match.js';
import { OPTIONS } from './options.js';
import type { Session } from './session.js';
import { sharedView } from './shared-view.js';

/** How long an exposed player has to call UNO before a catch counts. */
const TIME_TO_CALL_MS = 1500;

const NOT_THE_HOSTS = ['players', 'position'];

const phaseIs = ({ match }: Session, phase: string) => !!match && phaseOf(match) === phase;

export const online: OnlineRules<'uno', Session, typeof OPTIONS> = {
  minSeats: UNO_LIMITS.minPlayers,
  maxSeats: UNO_LIMITS.maxPlayers,
  hostOptions: (Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]).filter(
    (name) => !NOT_THE_HOSTS.includes(name),
  ),
  seating: (players) => ({ players }),
  teams: ({ teams }) => (teams ? 2 : 0),
  waitingFor: (session) => (phaseIs(session, 'playing') ? [session.match!.round.turn] : []),
  midTurn: ({ match }) =>
    !!match && !!(match.round.drawn ?? match.round.chain ?? !match.round.color),
  nextRound: (session) => (phaseIs(session, 'round-over') ? { type: 'next-round', seat: 0 } : null),
  grace({ match }, move) {
    const isCatch = move.type === 'catch' && move.target === match?.round.exposed;
    return isCatch ? { seat: move.target, ms: TIME_TO_CALL_MS } : null;
  },
  // Having drawn, a seat can only draw again when it draws until it can play.
  followUp: ({ match }, move) =>
    move.type === 'draw' && match?.round.drawn && move.seat === match.round.turn
      ? (movesOf(match, move.seat).find(({ type }) => type === 'draw') ?? null)
      : null,
  sharedView,
};
