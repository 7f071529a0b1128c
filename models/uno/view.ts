import { emptyTable } from '../../channels/uno-common.js';
import type { UnoSetup, UnoState, UnoThreat } from '../../channels/uno.js';
import { toIds } from './cards.js';
import { FAILED_CHALLENGE_CARDS } from './challenge.js';
import { turnsFor } from './house/stacking.js';
import { teamOf } from './house/teams.js';
import { isBluff } from './house/wild-draw4.js';
import { playObstacle } from './legal.js';
import { finishedRounds, movesOf, phaseOf, type Match } from './match.js';
import { topCard, toSeat, type Round } from './round.js';
import { worthOf } from './scoring.js';
import { seenBy } from './seen-events.js';
import { matchOnTable, type Session } from './session.js';

/** Starts from an empty table, and adds what all may see, then what this seat may. */
export function viewOf(session: Session, viewer: unknown): UnoState {
  const view = Object.assign(menuOf(session.setup), { paused: session.paused });
  const match = matchOnTable(session);
  if (!match) return view;
  const { round, firstEventId } = match;
  const seat = toSeat(round, viewer);
  const history = round.history.map((event, index) => seenBy(seat, event, firstEventId + index));
  return Object.assign(view, tableOf(match), { history }, seat !== null && secretsOf(match, seat));
}

export function menuOf(setup: UnoSetup): UnoState {
  const empty = emptyTable({ ...setup, players: setup.players.map((player) => ({ ...player })) });
  return Object.assign(empty, { drawsUntilPlayable: empty.house!.drawUntilPlayable });
}

export function tableOf(match: Match): Partial<UnoState> {
  const { round, results, roundNumber } = match;
  const phase = phaseOf(match);
  return {
    phase,
    matchId: match.id,
    round: roundNumber,
    players: match.setup.players.map(({ name, bot }, seat) => ({
      name,
      bot: bot ?? null,
      cards: round.hands[seat]!.length,
      score: match.scores[seat]!,
      owed: round.owed[seat]!,
      out: round.out.includes(seat),
      team: teamOf(round.house, seat),
    })),
    turn: round.turn,
    direction: round.direction,
    top: topCard(round).id,
    color: round.color,
    discards: toIds(round.discards),
    drawPile: round.drawPile.length,
    stack: round.stack?.total ?? null,
    threat: threatOf(round),
    exposed: round.exposed,
    chaining: !!round.chain,
    rounds: results.map((result, index) => ({
      round: finishedRounds(match) - results.length + index + 1,
      ...result,
    })),
    counted:
      phase === 'playing'
        ? null
        : round.hands.map((hand, seat) => ({
            cards: hand.map(({ id, points }) => ({ card: id, points })),
            points: worthOf(round, seat),
          })),
    winner: phase === 'match-over' ? round.winner : null,
  };
}

function threatOf(round: Round): UnoThreat | null {
  const { stack } = round;
  return (
    stack && {
      kind: stack.kind,
      from: stack.from,
      cards: stack.total,
      turns: turnsFor(round.house, stack.size),
      cardsIfChallengeFails: stack.evidence && stack.total + FAILED_CHALLENGE_CARDS,
    }
  );
}

export function secretsOf(match: Match, seat: number): Partial<UnoState> {
  const { round } = match;
  const hand = round.hands[seat]!;
  const shown = round.shown[seat];
  return {
    seat,
    hand: toIds(hand),
    obstacles: hand.map((card) => playObstacle(round, seat, card)),
    drawn: seat === round.turn && round.drawn ? round.drawn.id : null,
    challenged: shown
      ? { ...shown, hand: toIds(shown.hand), bluff: isBluff(shown.hand, shown.color) }
      : null,
    legal: movesOf(match, seat),
  };
}
