import { UNO_LIMITS, type UnoSetup } from '../../channels/uno.js';
import { quote } from '../shared/game-error.js';
import { badOption, parseOptions } from '../shared/options.js';
import {
  described,
  listOf,
  onlyFields,
  optional,
  wholeNumber,
  type Parser,
} from '../shared/parsers.js';
import { parseSeed } from '../shared/random.js';
import {
  cardSchema,
  colorSchema,
  directionSchema,
  pileOf,
  repeatedName,
  setupSchemas,
} from './schemas.js';

const positionSchema = onlyFields({
  hands: listOf(pileOf(cardSchema, 1), UNO_LIMITS.minPlayers, UNO_LIMITS.maxPlayers),
  top: optional(cardSchema),
  color: optional(colorSchema),
  drawPile: optional(pileOf(cardSchema)),
  turn: optional(wholeNumber()),
  direction: optional(directionSchema),
});

export type Position = ReturnType<typeof positionSchema>;

const option = <T>(parse: Parser<T>, takes: string) => optional(described(parse, takes));

const OPTIONS = {
  seed: parseSeed,
  players: option(
    setupSchemas.players,
    '2 to 10 of { name, bot? }, with names of 1 to 24 characters and bots easy, normal or hard',
  ),
  rules: optional(setupSchemas.rules),
  swapCards: optional(setupSchemas.swapCards),
  target: optional(setupSchemas.target),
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
