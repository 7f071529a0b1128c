// What makes a player's name, for the model and for the forms that ask for one.
import { nameKey } from './names.js';
import { UNO_LIMITS } from './uno.js';

export { cleanName, nameKey } from './names.js';

/** A code point is at most two units long, so a huge text is refused without being walked. */
export const isNameTooLong = (name: string) =>
  name.length > 2 * UNO_LIMITS.nameLength || [...name].length > UNO_LIMITS.nameLength;

/** What is wrong with a new name beside the names before it, or null. */
export function findNameProblem(name: string, earlier: readonly string[]) {
  if (isNameTooLong(name)) return 'too-long';
  const key = nameKey(name);
  if (!key) return 'blank';
  return earlier.some((other) => nameKey(other) === key) ? 'taken' : null;
}
