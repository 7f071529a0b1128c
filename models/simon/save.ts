import * as v from 'valibot';
import {
  impossibleSave,
  listOf,
  numberBetween,
  parseSave,
  randomSchema,
  seedSchema,
  wholeNumber,
} from '../../kit/rules.js';
import { isInProgress, type SimonGame } from './game.js';
import { modeSchema, OPTIONS } from './options.js';
import { movesOf } from './script.js';

const code = v.custom<string>(
  (value) => typeof value === 'string' && /^[.-]+$/.test(value),
  'dots and dashes',
);

const gameSchema = v.object({
  seats: v.optional(v.custom<never>(() => false, 'a model with "players"')),
  settings: v.object({ seed: seedSchema, ...OPTIONS, mode: v.optional(modeSchema, 'morse') }),
  modeIsFixed: v.optional(v.literal(true)),
  random: randomSchema,
  phase: v.picklist(['idle', 'showing', 'listening', 'resting', 'lost']),
  paused: v.optional(v.literal(true)),
  script: listOf(v.object({ text: v.string(), code, says: v.optional(v.string()) })),
  firstLetter: wholeNumber(),
  round: wholeNumber(),
  step: wholeNumber(),
  waitMs: numberBetween(0, 10_000),
  events: listOf(
    v.object({
      id: wholeNumber(),
      type: v.picklist(['press', 'letter', 'word', 'lose']),
      pad: v.picklist(['red', 'blue']),
    }),
  ),
});

export function openGame(save: unknown): SimonGame {
  const game = parseSave(gameSchema, save);
  const { phase, round, step } = game;
  const lastStep =
    phase === 'showing'
      ? 2 * round - 1
      : phase === 'listening' || phase === 'lost'
        ? round - 1
        : round;
  if ((phase === 'idle') !== (round === 0) || step > lastStep) {
    throw impossibleSave(`round ${round} has no step ${step} in the phase "${phase}"`);
  }
  if (game.paused && !isInProgress(game)) throw impossibleSave(`the phase "${phase}" is paused`);
  if (movesOf(game).length < round || game.firstLetter >= (game.script.length || 1)) {
    throw impossibleSave(`its script does not reach round ${round}`);
  }
  return game;
}
