import * as v from 'valibot';
import { createRandom, parseSave, wholeNumber, type StorageRules } from '../../kit/rules.js';
import { canSetMode, isInProgress, type SimonGame } from './game.js';
import { modeSchema, type Options } from './options.js';
import { earnedLetters, isFinished, phrase } from './script.js';

/** A short name for a list, which can be far too long for a storage key. */
function digestOf(words: readonly string[]) {
  const { a, b } = createRandom(JSON.stringify(words));
  return [a, b].map((half) => (half >>> 0).toString(36)).join('-');
}

export function scoreKeyOf({ mode = 'morse', message, words }: Options) {
  if (mode === 'classic') return mode;
  const parts = [words && `words-${digestOf(words)}`, message && `message-${message}`];
  return parts.filter(Boolean).join('-') || mode;
}

const secretOf = ({ mode, message }: Options) => (mode === 'classic' ? undefined : message);

/** What outlives a game: the letters earned of the page's message, or else the player's mode. */
const preferences: StorageRules<SimonGame, Options>['preferences'] = {
  key: (options) => (secretOf(options) ? `letters:${options.message}` : 'mode'),

  write(game, options) {
    const secret = secretOf(options);
    if (!secret) return canSetMode(game) ? { version: 1, mode: game.settings.mode } : null;
    // A loaded game may be of another message.
    if (secretOf(game.settings) !== secret) return null;
    return { version: 1, letters: isFinished(game) ? 0 : earnedLetters(game).length };
  },

  open(value, options) {
    const version = v.literal(1);
    const secret = secretOf(options);
    if (!secret) {
      const { mode } = parseSave(v.object({ version, mode: modeSchema }), value);
      return (game) => canSetMode(game) && (game.settings = { ...game.settings, mode });
    }
    const script = phrase(secret);
    const schema = v.object({ version, letters: wholeNumber(0, script.length - 1) });
    const { letters } = parseSave(schema, value);
    return (game) => Object.assign(game, { script, firstLetter: letters });
  },
};

export const storage: StorageRules<SimonGame, Options> = {
  isUnfinished: isInProgress,
  describe: (options) => JSON.stringify([options.seed, !options.mode, scoreKeyOf(options)]),
  preferences,
};
