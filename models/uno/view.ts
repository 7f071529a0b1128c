import { emptyTable } from '../../channels/uno-common.js';
import type { UnoState, UnoThreat } from '../../channels/uno.js';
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

const freshHistory = ({ round, firstEventId }: Match, viewer: number | null) =>
  round.history.map((event, index) => seenBy(viewer, event, firstEventId + index));

/**
 * Starts from an empty table, and adds what all may see, then what this seat may. A room makes a
 * view for each seat at every move, so it passes the public one in, whose parts they then share.
 */
export function viewOf(
  session: Session,
  viewer: unknown,
  historyOf = freshHistory,
  publicView?: UnoState,
): UnoState {
  const match = matchOnTable(session);
  const seat = match && toSeat(match.round, viewer);
  const view = publicView ? { ...publicView } : openViewOf(session, match);
  const history = match && { history: historyOf(match, seat) };
  return Object.assign(view, history, match && seat !== null && secretsOf(match, seat));
}

function openViewOf({ setup, paused }: Session, match: Match | null) {
  const empty = emptyTable({ ...setup, players: setup.players.map((player) => ({ ...player })) });
  const drawsUntilPlayable = empty.house!.drawUntilPlayable;
  return Object.assign(empty, { paused, drawsUntilPlayable }, match && tableOf(match));
}

function tableOf(match: Match): Partial<UnoState> {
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

function secretsOf(match: Match, seat: number): Partial<UnoState> {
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
