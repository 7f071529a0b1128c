import type { Model } from '../../channels/model.js';
import type { Save } from '../../channels/protocol.js';
import { DEFAULT_SETUP } from '../../channels/uno-common.js';
import type { UnoMove, UnoOptions } from '../../channels/uno.js';
import { createModel, unknownIntent, type RawIntent, type Rules } from '../shared/model.js';
import { botTurn } from './bots/pacing.js';
import { makeMove, movesOf, phaseOf, startMatch } from './match.js';
import { MOVES } from './moves.js';
import { parsePlan, type Plan } from './options.js';
import { refusal } from './refusals.js';
import { toSeat } from './round.js';
import { openSession, saveSession } from './save.js';
import { matchOnTable, newMatch, putOnTable, unfinishedMatch, type Session } from './session.js';
import { storedMatches } from './stored-matches.js';
import { viewOf } from './view.js';

export interface UnoModel extends Model<'uno'> {
  /** The `legal` of that seat's view, without the cost of building the view. */
  legal(seat: number): UnoMove[];
}

/** A game of Uno: dealt if the options say who plays, else on the menu. Throws on a bad option. */
export function createUno(options?: UnoOptions): UnoModel {
  const plan = parsePlan(options, null, DEFAULT_SETUP);
  const { seed, setup, seated } = plan;
  return host({ seed, setup, match: seated ? startMatch(plan, 1) : null, onMenu: !seated }, plan);
}

/** A model from a save whose envelope has been checked. */
export const openUno = (save: Save<'uno'>): UnoModel => host(openSession(save), null);

function apply(session: Session, intent: RawIntent) {
  const { type } = intent;
  const match = matchOnTable(session);
  const move = MOVES.get(type);
  if (move) {
    const code = match ? makeMove(match, move, intent) : 'wrong-phase';
    return code ? refusal(code) : true;
  }
  switch (type) {
    case 'new-match':
      newMatch(session, intent.options);
      return true;
    case 'leave':
      session.onMenu = true;
      return !!match;
    case 'continue': {
      const unfinished = unfinishedMatch(session);
      if (!unfinished) return refusal('nothing-to-continue');
      putOnTable(session, unfinished);
      return !match;
    }
    default:
      return unknownIntent(intent);
  }
}

const RULES: Rules<'uno', Session> = {
  game: 'uno',
  apply,
  advance: () => false,
  wakeInMs: () => null,
  unwatched: () => false,
  view: viewOf,
  save: saveSession,
  open: openSession,
  result(session) {
    const match = matchOnTable(session);
    if (!match || phaseOf(match) !== 'match-over') return null;
    const winner = match.round.winner!;
    return { game: 'uno', score: match.scores[winner]!, winner, scores: [...match.scores] };
  },
  scoreKey: ({ setup: { rules, players, swapCards, target } }) =>
    [rules, players.length, swapCards, target].join('-'),
};

function host(session: Session, plan: Plan | null): UnoModel {
  const cell = { state: session, revision: 0 };
  const model = createModel(RULES, cell, {
    seats: () =>
      matchOnTable(cell.state)?.setup.players.flatMap(({ bot }, seat) => (bot ? [] : seat)) ?? [],
    botTurn: (bots) => botTurn(cell.state, bots),
    match: storedMatches(cell, plan),
  });
  return Object.assign(model, {
    legal(viewer: number) {
      const match = matchOnTable(cell.state);
      const seat = match && toSeat(match.round, viewer);
      return seat === null ? [] : movesOf(match!, seat);
    },
  });
}
