import type { WireErrorCode } from '../../../channels/room-wire.js';
import { Refusal } from '../refusal.js';

const STATUS: Partial<Record<WireErrorCode, number>> = {
  'bad-token': 403,
  removed: 403,
  'room-locked': 403,
  'no-such-room': 404,
  'other-game': 409,
  'name-taken': 409,
  'taken-over': 409,
  'too-many-spectators': 429,
  'too-many-rooms': 429,
  'too-many-guesses': 429,
  'internal-error': 500,
};

export class RoomRefusal extends Refusal<WireErrorCode> {
  constructor(
    code: WireErrorCode,
    message: string,
    /** With `other-game`, the room's. */
    readonly game?: string,
  ) {
    super(code, message, STATUS[code]);
  }

  override toJSON() {
    return { ...super.toJSON(), game: this.game };
  }
}

export const refusal = (code: WireErrorCode, message: string, game?: string) =>
  new RoomRefusal(code, message, game);

export const noSuchRoom = () => refusal('no-such-room', 'There is no room with that code.');

/** What a client hears of a bug. The cause may quote a secret, so it stays in the log. */
export const INTERNAL_ERROR = {
  code: 'internal-error',
  message: 'The server failed. Its log has the cause.',
} as const;
