import type { Save } from '../../channels/protocol.js';
import {
  check,
  fields,
  listOf,
  numberBetween,
  oneOf,
  optional,
  text,
  wholeNumber,
} from '../shared/parsers.js';
import { randomSchema } from '../shared/random.js';
import { impossible, parseFields } from '../shared/saves.js';
import type { SimonGame } from './game.js';
import { SETTINGS } from './options.js';
import { movesOf } from './script.js';

const code = check<string>(
  (value) => typeof value === 'string' && /^[.-]+$/.test(value),
  'dots and dashes',
);

const FIELDS = fields({
  settings: fields(SETTINGS),
  random: randomSchema,
  phase: oneOf(['idle', 'showing', 'listening', 'resting', 'lost']),
  script: listOf(fields({ text, code, says: optional(text) })),
  firstLetter: wholeNumber(),
  round: wholeNumber(),
  step: wholeNumber(),
  waitMs: numberBetween(0, 10_000),
  events: listOf(
    fields({
      id: wholeNumber(),
      type: oneOf(['press', 'letter', 'word', 'lose']),
      pad: oneOf(['red', 'blue']),
    }),
  ),
});

export function openGame(save: Save<'simon'>): SimonGame {
  const game = parseFields(FIELDS, save);
  const { phase, round, step } = game;
  const lastStep =
    phase === 'showing'
      ? 2 * round - 1
      : phase === 'listening' || phase === 'lost'
        ? round - 1
        : round;
  if ((phase === 'idle') !== (round === 0) || step > lastStep) {
    throw impossible(`round ${round} has no step ${step} in the phase "${phase}"`);
  }
  if (movesOf(game).length < round || game.firstLetter >= (game.script.length || 1)) {
    throw impossible(`its script does not reach round ${round}`);
  }
  return game;
}
