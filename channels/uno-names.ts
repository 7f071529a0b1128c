// What makes a player's name, for the model and for the forms that ask for one.
import { UNO_LIMITS } from './uno.js';

/** The controls that embed, override or isolate a direction: they reach the text after a name. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
/** U+2800 is the Braille cell with no dots. */
const SPACES = /[\s\u2800]+/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|(?!\s)\p{Cc}/gu;

/** Cyrillic and then Greek letters, and the Latin ones that they are drawn like. */
const LOOK_ALIKES = 'АВЕКМНОРСТХІЈЅаеорсухіјѕ' + 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο';
const LATIN = 'ABEKMHOPCTXIJSaeopcyxijs' + 'ABEZHIKMNOPTYXo';

/** A name as a match keeps it. */
export const cleanName = (name: string) => name.replace(DIRECTION_CONTROLS, '');

/** Names that look the same have the same key, and a blank one has the empty key. */
export const nameKey = (name: string) =>
  name
    .replace(INVISIBLE, '')
    .normalize('NFKD')
    .replace(SPACES, ' ')
    .trim()
    .replace(/[\u0370-\u04ff]/g, (letter) => LATIN[LOOK_ALIKES.indexOf(letter)] ?? letter);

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
