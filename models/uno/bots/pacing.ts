import type { BotTurn } from '../../../kit/rules.js';
import { canJumpIn, isOpenToJumpIn } from '../house/jump-in.js';
import { phaseOf, type Match } from '../match.js';
import { topCard, type Round } from '../round.js';
import { matchOnTable, type Session } from '../session.js';

/** How long people get to take in what has happened before a bot moves. */
const PAUSE_MS = {
  move: 1000,
  /** Within one turn: the next card drawn, or the next of a chain. */
  sameTurn: 550,
  /** A fresh hand, or a pop-up, to read. */
  news: 1600,
  /** Time to call UNO, or to catch. */
  exposure: 2000,
  /** Time to see that a card can jump in, and to play it. */
  jumpIn: 2000,
  /** Every person is out, and waits for the round to end. */
  nobodyIn: 400,
  roundEnd: 4000,
};

/** The bots that may move now; none if it is up to the people. */
export function botTurns(session: Session): BotTurn[] {
  const match = matchOnTable(session);
  if (!match || session.paused) return [];
  return seatsToAsk(match).map((seat) => {
    const { name, bot } = match.setup.players[seat]!;
    const optional = seat !== match.round.turn;
    return { seat, name, level: bot!, seed: match.botSeed, delayMs: pauseMs(match), optional };
  });
}

/** Those who might catch or jump in come first, since the move of the seat on turn ends that. */
function seatsToAsk(match: Match): number[] {
  const { players } = match.setup;
  const { turn, exposed } = match.round;
  const phase = phaseOf(match);
  if (phase !== 'playing') {
    return phase === 'round-over' && players.every(({ bot }) => bot) ? [turn] : [];
  }
  const others = [...players.keys()].filter(
    (seat) => seat !== turn && (exposed !== null || canJumpIn(match.round, seat)),
  );
  return [...others, turn].filter((seat) => players[seat]!.bot);
}

function pauseMs({ round, setup }: Match): number {
  const people = [...setup.players.keys()].filter((seat) => !setup.players[seat]!.bot);
  if (round.winner !== null) return PAUSE_MS.roundEnd;
  if (round.exposed !== null) return PAUSE_MS.exposure;
  if (people.length > 0 && people.every((seat) => round.out.includes(seat)))
    return PAUSE_MS.nobodyIn;
  if (mustLeaveJumpIn(round, people)) return PAUSE_MS.jumpIn;
  if (round.drawn || round.chain) return PAUSE_MS.sameTurn;
  const { type } = round.history.at(-1)!;
  return type === 'deal' || type === 'missed-turn' ? PAUSE_MS.news : PAUSE_MS.move;
}

/**
 * A bot's own jump-in waits for the people. So does any move while a person can jump in; among
 * several people, while one might, or the pause would tell the others who holds what.
 */
function mustLeaveJumpIn(round: Round, people: readonly number[]): boolean {
  if (!isOpenToJumpIn(round)) return false;
  if (people.length < 2) return round.hands.some((_, seat) => canJumpIn(round, seat));
  const top = topCard(round);
  return top.face !== '0' && round.discards.indexOf(top) === round.discards.length - 1;
}
