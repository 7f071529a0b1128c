import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_LETTERS, ROOM_LIMITS } from '../../../channels/room.js';

export const newToken = () => randomBytes(24).toString('base64url');

/** A token is 192 random bits, so it needs no salt and no slow hash. */
export const hashToken = (token: string) => createHash('sha256').update(token).digest('base64url');

export const newSeed = () => randomBytes(32).toString('hex');

export const newCode = () =>
  Array.from(
    { length: ROOM_LIMITS.codeLength },
    () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
  ).join('');
