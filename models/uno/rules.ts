import * as v from 'valibot';
import { UNO_MOVES, type UnoMove } from '../../channels/uno.js';
import type { BeginGame, IntentOf, Rules } from '../../kit/rules.js';
import { makeMove, movesOf, phaseOf, startMatch } from './match.js';
import { MIGRATIONS } from './migrations.js';
import { MOVE_FIELDS } from './moves.js';
import { online } from './online.js';
import { OPTIONS, planOf } from './options.js';
import { refusal } from './refusals.js';
import { toSeat } from './round.js';
import { openSession, saveSession } from './save.js';
import { scoreKeyOf } from './score-key.js';
import { matchOnTable, newMatch, putOnTable, unfinishedMatch, type Session } from './session.js';
import { storage } from './storage.js';
import { viewOf } from './view.js';

const INTENTS = {
  ...(Object.fromEntries(UNO_MOVES.map((type) => [type, MOVE_FIELDS])) as Record<
    UnoMove['type'],
    typeof MOVE_FIELDS
  >),
  'new-match': { options: v.optional(v.unknown()) },
  start: {},
  leave: {},
  continue: {},
  pause: {},
  resume: {},
};

/** These change what is on show, and not the match, so a replay leaves them out. */
const NO_PART_OF_THE_MATCH = ['leave', 'continue', 'pause', 'resume'];

function apply(session: Session, intent: IntentOf<typeof INTENTS>, begin: BeginGame) {
  const match = matchOnTable(session);
  switch (intent.type) {
    case 'start':
    case 'new-match':
      // A page that starts every game that it has must not throw a match away.
      if (intent.type === 'start' && unfinishedMatch(session)) return refusal('wrong-phase');
      newMatch(session, 'options' in intent ? intent.options : undefined, begin);
      return true;
    case 'leave':
      session.onMenu = true;
      session.paused = false;
      return !!match;
    case 'continue': {
      const unfinished = unfinishedMatch(session);
      if (!unfinished) return refusal('nothing-to-continue');
      putOnTable(session, unfinished);
      return !match;
    }
    case 'pause':
    case 'resume': {
      if (!match || phaseOf(match) === 'match-over') return refusal('wrong-phase');
      const before = session.paused;
      session.paused = intent.type === 'pause';
      return session.paused !== before;
    }
    default: {
      const code = match ? makeMove(match, intent) : 'wrong-phase';
      if (code) return refusal(code);
      if (!unfinishedMatch(session)) session.paused = false;
      return true;
    }
  }
}

/** All but the computer players, which a replay does not need. */
export const RULES: Rules<'uno', Session, typeof OPTIONS, typeof INTENTS> = {
  name: 'uno',
  options: OPTIONS,
  intents: INTENTS,
  moves: UNO_MOVES,
  setup(options, random): Session {
    const plan = planOf(options);
    const { seed, setup, seated } = plan;
    const match = seated ? startMatch(plan, random, 1) : null;
    return { seed, setup, match, onMenu: !seated, paused: false };
  },
  apply,
  view: viewOf,
  save: { write: saveSession, open: openSession, migrations: MIGRATIONS },
  seats(session) {
    const players = matchOnTable(session)?.setup.players ?? [];
    // A room asks for each seat at every move, and `flatMap` is several times as slow.
    return players.map((_, seat) => seat).filter((seat) => !players[seat]!.bot);
  },
  legal(session, viewer) {
    const match = matchOnTable(session);
    const seat = match && toSeat(match.round, viewer);
    return seat === null ? [] : movesOf(match!, seat);
  },
  result(session) {
    const match = matchOnTable(session);
    if (!match || phaseOf(match) !== 'match-over') return null;
    const winner = match.round.winner!;
    return { game: 'uno', score: match.scores[winner]!, winner, scores: [...match.scores] };
  },
  scoreKey: ({ setup }) => scoreKeyOf(setup),
  online,
  replay: { omits: (_, { type }) => NO_PART_OF_THE_MATCH.includes(type) },
  storage,
};
