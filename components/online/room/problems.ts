import type { RoomProblem } from './session.js';
import type { RoomStrings } from './strings.js';

const WORDS = {
  unreachable: 'unreachable',
  unavailable: 'unreachable',
  'not-connected': 'unreachable',
  'unsupported-protocol': 'outOfDate',
  'unknown-game': 'notSetUp',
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

/** A problem in a player's words. A newer server may send a code that is not listed. */
export const explain = (problem: RoomProblem, text: RoomStrings) =>
  text[WORDS[problem] ?? 'failed'];
