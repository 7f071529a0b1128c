import { cleanName, nameKey } from '../../channels/names.js';
import { ROOM_LIMITS } from '../../channels/room.js';
import { quote } from '../../kit/rules/game-error.js';
import { Refusal } from './refusal.js';

/** A name as it is stored and shown, in a room or on a leaderboard. */
export function parsePlayerName(typed: unknown): string {
  const text = typeof typed === 'string' ? cleanName(typed) : '';
  const name = text
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim()
    .normalize();
  if (nameKey(name) && [...name].length <= ROOM_LIMITS.nameLength) return name;
  const takes = `1 to ${ROOM_LIMITS.nameLength} characters`;
  throw new Refusal('bad-name', `"name" takes ${takes}, not ${quote(typed)}.`);
}
