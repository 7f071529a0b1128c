import * as v from 'valibot';
import { UNO_LIMITS, type UnoSetup } from '../../channels/uno.js';
import { quote } from '../shared/game-error.js';
import { badOption, parseOptions } from '../shared/options.js';
import { seedOption } from '../shared/random.js';
import { wholeNumber } from '../shared/schemas.js';
import {
  cardSchema,
  colorSchema,
  directionSchema,
  listOf,
  repeatedName,
  setupSchemas,
} from './schemas.js';

export const DEFAULT_SETUP: UnoSetup = {
  players: [
    { name: 'Player' },
    ...['Bolt', 'Nova', 'Pixel'].map((name) => ({ name, bot: 'normal' as const })),
  ],
  rules: 'classic',
  swapCards: 1,
  target: 500,
};

const positionSchema = v.strictObject({
  hands: listOf(listOf(cardSchema, 1), UNO_LIMITS.minPlayers, UNO_LIMITS.maxPlayers),
  top: v.optional(cardSchema),
  color: v.nullish(colorSchema),
  drawPile: v.optional(listOf(cardSchema)),
  turn: v.optional(wholeNumber()),
  direction: v.optional(directionSchema),
});

export type Position = v.InferOutput<typeof positionSchema>;

const option = <T>(schema: v.GenericSchema<unknown, T>, takes: string) => ({
  schema: v.optional(schema),
  takes,
});

const OPTIONS = {
  seed: seedOption,
  players: option(
    setupSchemas.players,
    '2 to 10 of { name, bot? }, with names of 1 to 24 characters and bots easy, normal or hard',
  ),
  rules: option(setupSchemas.rules, 'classic, house-1, house-2 or house-3'),
  swapCards: option(setupSchemas.swapCards, 'a whole number from 0 to 4'),
  target: option(setupSchemas.target, 'a whole number from 0'),
  position: option(
    positionSchema,
    '{ hands, top?, color?, drawPile?, turn?, direction? }, with 2 to 10 hands of card ids',
  ),
};

/** All that decides how a match starts. */
export interface Plan {
  readonly seed: string | null;
  readonly setup: UnoSetup;
  readonly position: Position | undefined;
  /** Whether the options said who plays. */
  readonly seated: boolean;
}

/** Checks options, and fills in those left out from `seed` and `setup`. */
export function parsePlan(options: unknown, seed: string | null, setup: UnoSetup): Plan {
  const given = parseOptions(OPTIONS, options);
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
