import * as v from 'valibot';
import { parseOptions, type OptionValues } from '../shared/options.js';
import { seedOption } from '../shared/random.js';
import { spell } from './morse.js';

const MAX_MESSAGE_LENGTH = 200;

const isMessage = (value: unknown) =>
  typeof value === 'string' &&
  // A character is one or two code units, so this refuses a huge text without walking it.
  value.length <= 2 * MAX_MESSAGE_LENGTH &&
  [...value].length <= MAX_MESSAGE_LENGTH &&
  spell(value).length > 0;

const OPTIONS = {
  seed: seedOption,
  mode: {
    schema: v.optional(v.picklist(['morse', 'classic']), 'morse'),
    takes: 'morse or classic',
  },
  message: {
    schema: v.optional(v.custom<string>(isMessage)),
    takes: `up to ${MAX_MESSAGE_LENGTH} characters with something to send in Morse code`,
  },
};

export type Settings = OptionValues<typeof OPTIONS>;

export const parseSettings = (options: unknown): Settings => parseOptions(OPTIONS, options);
