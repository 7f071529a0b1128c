import { emptyTable } from '../../channels/uno-common.js';
import type { UnoEvent, UnoState, UnoThreat } from '../../channels/uno.js';
import { pointsOf, toIds } from './cards.js';
import { FAILED_CHALLENGE_CARDS, isBluff } from './challenge.js';
import { cardObstacle, turnObstacle } from './legal.js';
import { finishedRounds, movesOf, phaseOf, type Match } from './match.js';
import { topCard, toSeat, type Happening, type Round } from './round.js';
import { RULE_SETS } from './rule-sets.js';
import { matchOnTable, type Session } from './session.js';

/** Starts from an empty table, and adds what all may see, then what this seat may. */
export function viewOf(session: Session, viewer: unknown): UnoState {
  const match = matchOnTable(session);
  const seat = match && toSeat(match.round, viewer);
  const { setup } = session;
  return {
    ...emptyTable({ ...setup, players: setup.players.map((player) => ({ ...player })) }),
    seat,
    drawsUntilPlayable: RULE_SETS[setup.rules].mustPlay,
    ...(match && tableOf(match, seat)),
    ...(match && seat !== null && secretsOf(match, seat)),
  };
}

function tableOf(match: Match, viewer: number | null): Partial<UnoState> {
  const { round, results, roundNumber } = match;
  const phase = phaseOf(match);
  return {
    phase,
    round: roundNumber,
    players: match.setup.players.map(({ name, bot }, seat) => ({
      name,
      bot: bot ?? null,
      cards: round.hands[seat]!.length,
      score: match.scores[seat]!,
      owed: round.owed[seat]!,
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
    history: round.history.map((event, index) => seenBy(viewer, event, match.firstEventId + index)),
    rounds: results.map((result, index) => ({
      round: finishedRounds(match) - results.length + index + 1,
      ...result,
    })),
    counted:
      phase === 'playing'
        ? null
        : round.hands.map((hand) => ({
            cards: hand.map(({ id, points }) => ({ card: id, points })),
            points: pointsOf(hand),
          })),
    winner: phase === 'match-over' ? round.winner : null,
  };
}

function threatOf(round: Round): UnoThreat | null {
  const { stack } = round;
  return (
    stack && {
      kind: topCard(round).face as UnoThreat['kind'],
      from: stack.from,
      cards: stack.total,
      turns: stack.size,
      cardsIfChallengeFails: stack.evidence && stack.total + FAILED_CHALLENGE_CARDS,
    }
  );
}

function secretsOf(match: Match, seat: number): Partial<UnoState> {
  const { round } = match;
  const hand = round.hands[seat]!;
  const shown = round.shown[seat];
  return {
    hand: toIds(hand),
    obstacles: hand.map((card) => turnObstacle(round, seat) ?? cardObstacle(round, card)),
    drawn: seat === round.turn && round.drawn ? round.drawn.id : null,
    challenged: shown ? { ...shown, hand: toIds(shown.hand), bluff: isBluff(shown) } : null,
    legal: movesOf(match, seat),
  };
}

/** Only draws and swaps hold cards that not everyone saw. */
function seenBy(viewer: number | null, event: Happening, id: number): UnoEvent {
  const { seat } = event;
  if (event.type === 'draw') {
    const { type, reason, count } = event;
    return { id, type, seat, reason, count, cards: viewer === seat ? [...event.cards] : [] };
  }
  if (event.type === 'swap') {
    const { type, target, gave, got } = event;
    const party = viewer === seat || viewer === target;
    return { id, type, seat, target, gave: party ? [...gave] : [], got: party ? [...got] : [] };
  }
  return { id, ...event };
}
