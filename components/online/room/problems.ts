import type { RoomProblem, RoomSession } from './session.js';
import type { RoomStrings } from './strings.js';

const WORDS = {
  unreachable: 'unreachable',
  unavailable: 'unreachable',
  'not-connected': 'unreachable',
  'unsupported-protocol': 'outOfDate',
  'unknown-game': 'notSetUp',
  'origin-not-allowed': 'notSetUp',
  'room-locked': 'roomLocked',
  banned: 'banned',
  'bad-identity': 'signIn',
  'identity-expired': 'signIn',
  'identity-required': 'signIn',
  'no-such-room': 'noSuchRoom',
  'other-game': 'otherGame',
  'bad-token': 'seatGone',
  'bad-name': 'nameRefused',
  'name-taken': 'nameTaken',
  'bad-option': 'rulesDoNotFit',
  'bad-command': 'failed',
  'not-host': 'notNow',
  'not-allowed': 'notNow',
  'wrong-phase': 'notNow',
  'too-few-players': 'notNow',
  'room-full': 'roomFull',
  'too-many-spectators': 'tooManyWatchers',
  'too-many-rooms': 'tooMany',
  'too-many-guesses': 'tooMany',
  'over-limit': 'tooMany',
  'internal-error': 'failed',
  removed: 'removed',
  closed: 'closed',
} as const satisfies Record<RoomProblem, keyof RoomStrings>;

/** `four-in-a-row` is "Four in a row". */
export const titleOf = (game = '') =>
  game.replaceAll('-', ' ').replace(/^./, (c) => c.toUpperCase());

/** What the player can do about it. */
function adviceOf({ problem, details }: RoomSession, text: RoomStrings) {
  if (problem === 'name-taken') return text.nameTakenHint;
  if (problem === 'other-game' && details?.game) return text.otherGameHint(titleOf(details.game));
  if (WORDS[problem!] !== 'tooMany' || !details?.retryAfter) return;
  const seconds = Math.ceil(details.retryAfter);
  const [count, unit] =
    seconds > 90 ? [Math.ceil(seconds / 60), 'minute' as const] : [seconds, 'second' as const];
  return text.tryAgain(new Intl.RelativeTimeFormat(text.locale).format(count, unit));
}

/** The session's problem in a player's words. A newer server may send a code that is not listed. */
export const explain = (session: RoomSession, text: RoomStrings) =>
  [text[WORDS[session.problem!] ?? 'failed'], adviceOf(session, text)].filter(Boolean).join(' ');
