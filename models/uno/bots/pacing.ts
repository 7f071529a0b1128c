import type { Bots, BotTurn } from '../../../channels/hosting.js';
import type { Intent } from '../../../channels/protocol.js';
import { phaseOf, type Match } from '../match.js';
import { matchOnTable, type Session } from '../session.js';
import { viewOf } from '../view.js';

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

/** What the bots at the table will do next, and when; null if it is up to the people. */
export function botTurn(session: Session, bots: Bots<'uno'>): BotTurn<'uno'> | null {
  const match = matchOnTable(session);
  if (!match) return null;
  const seats = seatsToAsk(match);
  if (seats.length === 0) return null;

  function* think({ setup, botSeed }: Match): Generator<void, Intent<'uno'> | null> {
    for (const seat of seats) {
      const bot = bots(setup.players[seat]!.bot!, { seed: botSeed });
      const view = viewOf(session, seat);
      const thinking = bot.think?.(view);
      const intent = thinking ? yield* { [Symbol.iterator]: () => thinking } : bot(view);
      if (intent) return intent;
    }
    return null;
  }
  return { delayMs: pauseMs(match), thinking: think(match) };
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
