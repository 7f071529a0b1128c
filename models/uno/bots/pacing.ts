import type { BotTurn } from '../../../kit/rules.js';
import { phaseOf, type Match } from '../match.js';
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
  roundEnd: 4000,
};

/** The bots that may move now; none if it is up to the people. */
export function botTurns(session: Session): BotTurn[] {
  const match = matchOnTable(session);
  if (!match) return [];
  return seatsToAsk(match).map((seat) => {
    const { name, bot } = match.setup.players[seat]!;
    const optional = seat !== match.round.turn;
    return { seat, name, level: bot!, seed: match.botSeed, delayMs: pauseMs(match), optional };
  });
}

/** Those who might catch come first, since the move of the seat on turn ends the exposure. */
function seatsToAsk(match: Match): number[] {
  const { players } = match.setup;
  const { turn, exposed } = match.round;
  const phase = phaseOf(match);
  if (phase !== 'playing') {
    return phase === 'round-over' && players.every(({ bot }) => bot) ? [turn] : [];
  }
  const others = exposed === null ? [] : [...players.keys()].filter((seat) => seat !== turn);
  return [...others, turn].filter((seat) => players[seat]!.bot);
}

function pauseMs({ round }: Match): number {
  if (round.winner !== null) return PAUSE_MS.roundEnd;
  if (round.exposed !== null) return PAUSE_MS.exposure;
  if (round.drawn || round.chain) return PAUSE_MS.sameTurn;
  const { type } = round.history.at(-1)!;
  return type === 'deal' || type === 'missed-turn' ? PAUSE_MS.news : PAUSE_MS.move;
}
