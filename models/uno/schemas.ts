import * as v from 'valibot';
import {
  UNO_LIMITS,
  type UnoBotLevel,
  type UnoCard,
  type UnoEntrant,
  type UnoRules,
} from '../../channels/uno.js';
import { listOf, wholeNumber } from '../../kit/rules.js';
import { COLORS, findCard, toCard } from './cards.js';
import { RULE_SETS } from './rule-sets.js';

const { minPlayers, maxPlayers, nameLength, swapCards } = UNO_LIMITS;
export const MAX_CARDS = 108 + swapCards;

export const BOT_LEVELS: UnoBotLevel[] = ['easy', 'normal', 'hard'];

/** A list of cards, which is no longer than the deck. */
export const pileOf = <Item extends v.GenericSchema>(item: Item, min = 0) =>
  listOf(item, min, MAX_CARDS);

export const cardIdSchema = v.custom<UnoCard>((id) => !!findCard(id), 'a card');
export const cardSchema = v.pipe(cardIdSchema, v.transform(toCard));
export const colorSchema = v.picklist(COLORS);
export const directionSchema = v.picklist([1, -1]);

// A code point is at most two units long.
const isName = (name: unknown) =>
  typeof name === 'string' &&
  name.length <= 2 * nameLength &&
  [...name].length <= nameLength &&
  name.trim() !== '';

const entrantSchema = v.pipe(
  v.object({
    name: v.custom<string>(isName, `a name of 1 to ${nameLength} characters`),
    bot: v.nullish(v.picklist(BOT_LEVELS)),
  }),
  v.transform(({ name, bot }): UnoEntrant => (bot ? { name, bot } : { name })),
);

export const setupSchemas = {
  players: listOf(entrantSchema, minPlayers, maxPlayers),
  rules: v.picklist(Object.keys(RULE_SETS) as UnoRules[]),
  swapCards: wholeNumber(0, swapCards),
  target: wholeNumber(),
};

/** The first name that two players share. */
export const repeatedName = (players: readonly UnoEntrant[]) =>
  players.map(({ name }) => name.trim()).find((name, seat, names) => names.indexOf(name) < seat);
