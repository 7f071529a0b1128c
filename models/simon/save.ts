import * as v from 'valibot';
import type { Save } from '../../channels/protocol.js';
import { randomSchema } from '../shared/random.js';
import { impossible, parseFields } from '../shared/saves.js';
import { numberBetween, wholeNumber } from '../shared/schemas.js';
import type { SimonGame } from './game.js';
import { parseSettings } from './options.js';
import { movesOf } from './script.js';

const text = v.custom<string>((value) => typeof value === 'string', 'text');
const code = v.custom<string>(
  (value) => typeof value === 'string' && /^[.-]+$/.test(value),
  'dots and dashes',
);

const FIELDS = v.object({
  random: randomSchema,
  phase: v.picklist(['idle', 'showing', 'listening', 'resting', 'lost']),
  script: v.array(v.object({ text, code, says: v.optional(text) })),
  firstLetter: wholeNumber(),
  round: wholeNumber(),
  step: wholeNumber(),
  waitMs: numberBetween(0, 10_000),
  events: v.array(
    v.object({
      id: wholeNumber(),
      type: v.picklist(['press', 'letter', 'word', 'lose']),
      pad: v.picklist(['red', 'blue']),
    }),
  ),
});

function savedSettings(save: Save<'simon'>) {
  try {
    return parseSettings(save.settings ?? 'nothing');
  } catch (error) {
    throw impossible(`in its settings, ${(error as Error).message.slice(0, -1)}`);
  }
}

export function openGame(save: Save<'simon'>): SimonGame {
  const game = { settings: savedSettings(save), ...parseFields(FIELDS, save) };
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
