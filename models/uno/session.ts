import type { UnoSetup } from '../../channels/uno.js';
import { parseOptions, type BeginGame } from '../../kit/rules.js';
import { nextEventId, phaseOf, startMatch, type Match } from './match.js';
import { OPTIONS, planOf } from './options.js';

/** The whole state of a model: the menu, and a match that is on the table or behind the menu. */
export interface Session {
  readonly seed: string | null;
  /** What New game opens on. */
  setup: UnoSetup;
  match: Match | null;
  onMenu: boolean;
  /** Whether the bots wait. It is not saved, since whoever paused is gone after a reload. */
  paused: boolean;
}

export const matchOnTable = (session: Session) => (session.onMenu ? null : session.match);

export const unfinishedMatch = ({ match }: Session) =>
  match && phaseOf(match) !== 'match-over' ? match : null;

export function putOnTable(session: Session, match: Match): void {
  session.match = match;
  session.setup = match.setup;
  session.onMenu = session.paused = false;
}

export function newMatch(session: Session, options: unknown, begin: BeginGame): void {
  const { seed, setup, match } = session;
  const plan = planOf(parseOptions(OPTIONS, options), seed, setup);
  const random = begin({ seed: plan.seed, ...plan.setup, position: plan.position });
  putOnTable(session, startMatch(plan, random, match ? nextEventId(match) : 1));
}
