import { check, oneOf, optional, type Parsed } from '../shared/parsers.js';
import { parseSeed } from '../shared/random.js';
import { spell } from './morse.js';

const MAX_MESSAGE_LENGTH = 200;

const isMessage = (value: unknown) =>
  typeof value === 'string' &&
  // A character is one or two code units, so this refuses a huge text without walking it.
  value.length <= 2 * MAX_MESSAGE_LENGTH &&
  [...value].length <= MAX_MESSAGE_LENGTH &&
  spell(value).length > 0;

export const SETTINGS = {
  seed: parseSeed,
  mode: optional(oneOf(['morse', 'classic']), 'morse' as const),
  message: optional(
    check<string>(
      isMessage,
      `up to ${MAX_MESSAGE_LENGTH} characters with something to send in Morse code`,
    ),
  ),
};

export type Settings = Parsed<typeof SETTINGS>;
