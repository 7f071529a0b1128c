import * as v from 'valibot';
import type { OptionsOf } from '../../kit/rules.js';
import { spell } from './morse.js';

const MAX_MESSAGE_LENGTH = 200;

const isMessage = (value: unknown) =>
  typeof value === 'string' &&
  // A character is one or two code units, so this refuses a huge text without walking it.
  value.length <= 2 * MAX_MESSAGE_LENGTH &&
  [...value].length <= MAX_MESSAGE_LENGTH &&
  spell(value).length > 0;

export const OPTIONS = {
  mode: v.optional(v.picklist(['morse', 'classic']), 'morse'),
  message: v.optional(
    v.custom<string>(
      isMessage,
      `up to ${MAX_MESSAGE_LENGTH} characters with something to send in Morse code`,
    ),
  ),
};

export type Settings = OptionsOf<typeof OPTIONS>;
