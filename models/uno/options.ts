import * as v from 'valibot';
import { DEFAULT_SETUP } from '../../channels/uno-common.js';
import { UNO_LIMITS, type UnoSetup } from '../../channels/uno.js';
import { badOption, listOf, quote, wholeNumber, type OptionsOf } from '../../kit/rules.js';
import {
  cardSchema,
  colorSchema,
  directionSchema,
  pileOf,
  repeatedName,
  setupSchemas,
} from './schemas.js';

/** `null` counts as left out. */
const optional = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.nullish(schema, () => undefined);

const positionSchema = v.strictObject({
  hands: listOf(pileOf(cardSchema, 1), UNO_LIMITS.minPlayers, UNO_LIMITS.maxPlayers),
  top: optional(cardSchema),
  color: optional(colorSchema),
  drawPile: optional(pileOf(cardSchema)),
  turn: optional(wholeNumber()),
  direction: optional(directionSchema),
});

export type Position = v.InferOutput<typeof positionSchema>;

export const OPTIONS = {
  players: v.optional(setupSchemas.players),
  rules: v.optional(setupSchemas.rules),
  swapCards: v.optional(setupSchemas.swapCards),
  target: v.optional(setupSchemas.target),
  position: v.optional(positionSchema),
};

export type Options = OptionsOf<typeof OPTIONS>;

/** All that decides how a match starts. */
export interface Plan {
  readonly seed: string | null;
  readonly setup: UnoSetup;
  readonly position: Position | undefined;
  /** Whether the options said who plays. */
  readonly seated: boolean;
}

/** Fills in the options that were left out from `seed` and `setup`. */
export function planOf(given: Options, seed: string | null = null, setup = DEFAULT_SETUP): Plan {
  const { position, rules = setup.rules, swapCards = setup.swapCards } = given;
  const players =
    given.players ?? position?.hands.map((_, seat) => ({ name: `Player ${seat + 1}` }));
  const twice = repeatedName(players ?? []);
  if (twice) throw badOption('players', `has the name ${quote(twice)} twice`);
  return {
    seed: given.seed ?? seed,
    setup: {
      players: players ?? setup.players,
      rules,
      swapCards,
      target: given.target ?? setup.target,
    },
    position,
    seated: !!players,
  };
}
