// Players' names, in a game's set-up and in a room.

/** In code points. Any real name fits, and views shorten it. */
export const NAME_LENGTH = 200;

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
