import {
  UNO_LIMITS,
  type UnoBotLevel,
  type UnoCard,
  type UnoEntrant,
  type UnoRules,
} from '../../channels/uno.js';
import {
  check,
  fields,
  listOf,
  oneOf,
  optional,
  wholeNumber,
  type Parser,
} from '../shared/parsers.js';
import { COLORS, findCard, toCard } from './cards.js';
import { RULE_SETS } from './rule-sets.js';

const { minPlayers, maxPlayers, nameLength, swapCards } = UNO_LIMITS;
export const MAX_CARDS = 108 + swapCards;

export const BOT_LEVELS: UnoBotLevel[] = ['easy', 'normal', 'hard'];

/** A list of cards, which is no longer than the deck. */
export const pileOf = <T>(item: Parser<T>, min = 0) => listOf(item, min, MAX_CARDS);

export const cardIdSchema = check<UnoCard>((id) => !!findCard(id), 'a card');
export const cardSchema = (id: unknown) => toCard(cardIdSchema(id));
export const colorSchema = oneOf(COLORS);
export const directionSchema = oneOf([1, -1]);

// A code point is at most two units long.
const isName = (name: unknown) =>
  typeof name === 'string' &&
  name.length <= 2 * nameLength &&
  [...name].length <= nameLength &&
  name.trim() !== '';

const entrantSchema: Parser<UnoEntrant> = fields({
  name: check<string>(isName, 'a name'),
  bot: optional(oneOf(BOT_LEVELS)),
});

export const setupSchemas = {
  players: listOf(entrantSchema, minPlayers, maxPlayers),
  rules: oneOf(Object.keys(RULE_SETS) as UnoRules[]),
  swapCards: wholeNumber(0, swapCards),
  target: wholeNumber(),
};

/** The first name that two players share. */
export const repeatedName = (players: readonly UnoEntrant[]) =>
  players.map(({ name }) => name.trim()).find((name, seat, names) => names.indexOf(name) < seat);
