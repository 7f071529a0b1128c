import type { SimonPad } from '../../channels/simon.js';
import { pick } from '../../kit/rules.js';
import type { ScriptLetter, SimonGame } from './game.js';
import { spell } from './morse.js';
import { WORDS } from './words.js';

export function phrase(text: string): ScriptLetter[] {
  const letters = spell(text);
  return [...letters.slice(0, -1), { ...letters.at(-1)!, says: text }];
}

/** The dots and dashes of this game, as far as they are written. */
export const movesOf = ({ script, firstLetter }: SimonGame) =>
  script
    .slice(firstLetter)
    .map(({ code }) => code)
    .join('');

export const padAt = (game: SimonGame, move: number): SimonPad =>
  movesOf(game)[move] === '.' ? 'red' : 'blue';

/** The longest sequence repeated in this game. */
export const scoreOf = ({ phase, round, repeated }: SimonGame) =>
  repeated ?? (phase === 'resting' ? round : Math.max(0, round - 1));

export function earnedLetters(game: SimonGame): ScriptLetter[] {
  let moves = scoreOf(game);
  return game.script.filter(
    ({ code }, index) => index < game.firstLetter || (moves -= code.length) >= 0,
  );
}

export const isFinished = (game: SimonGame) => earnedLetters(game).some(({ says }) => says);

/** A message goes on from its first letter not yet earned; anything else starts afresh. */
export function openScript(game: SimonGame) {
  const { mode, message } = game.settings;
  const hasMessage = mode === 'morse' && message !== undefined;
  game.firstLetter = hasMessage && !isFinished(game) ? earnedLetters(game).length : 0;
  if (!game.firstLetter) game.script = hasMessage ? phrase(message) : [];
}

/** Adds a move or a word, if the round has outgrown the script. */
export function extendScript(game: SimonGame) {
  if (movesOf(game).length >= game.round) return;
  const { script, random } = game;
  if (game.settings.mode === 'classic') {
    script.push({ text: '', code: pick(random, ['.', '-']) });
  } else {
    const { words = WORDS } = game.settings;
    const others = words.filter((word) => word !== script.at(-1)?.says);
    script.push(...phrase(pick(random, others.length ? others : words)));
  }
}
