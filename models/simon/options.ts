import * as v from 'valibot';
import type { SimonMode } from '../../channels/simon.js';
import { listOf, type OptionsOf } from '../../kit/rules.js';
import { spell } from './morse.js';

const MAX_MESSAGE_LENGTH = 200;
const MAX_WORDS = 10_000;
/** A save holds the words, and is stored after every press. */
const MAX_WORDS_LENGTH = 100_000;

const isMessage = (value: unknown) =>
  typeof value === 'string' &&
  // A character is one or two code units, so this refuses a huge text without walking it.
  value.length <= 2 * MAX_MESSAGE_LENGTH &&
  [...value].length <= MAX_MESSAGE_LENGTH &&
  spell(value).length > 0;

const messageSchema = v.custom<string>(
  isMessage,
  `up to ${MAX_MESSAGE_LENGTH} characters with something to send in Morse code`,
);

const wordsSchema = v.pipe(
  listOf(
    v.pipe(
      v.string(),
      v.transform((word) => word.trim()),
    ),
    1,
    MAX_WORDS,
  ),
  v.check(
    (words) => words.reduce((length, word) => length + word.length, 0) <= MAX_WORDS_LENGTH,
    `up to ${MAX_WORDS_LENGTH} characters in all`,
  ),
  v.array(messageSchema),
);

export const modeSchema = v.picklist(['morse', 'classic']);

export const OPTIONS = {
  mode: v.optional(modeSchema),
  message: v.optional(messageSchema),
  words: v.optional(wordsSchema),
};

export type Options = OptionsOf<typeof OPTIONS>;

/** The options of the game that is being played, with the mode that was chosen. */
export type Settings = Options & { readonly mode: SimonMode };
