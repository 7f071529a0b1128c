import * as v from 'valibot';
import { HOUSE_CHOICES, RULE_SETS, type HouseOption } from '../../channels/uno-house.js';
import { isNameTooLong } from '../../channels/uno-names.js';
import {
  UNO_LIMITS,
  type UnoBotLevel,
  type UnoCard,
  type UnoEntrant,
  type UnoRules,
} from '../../channels/uno.js';
import { listOf, wholeNumber } from '../../kit/rules.js';
import { COLORS, findCard, toCard } from './cards.js';

const { minPlayers, maxPlayers, nameLength, swapCards, minMercy, maxMercy } = UNO_LIMITS;
export const MAX_CARDS = 108 + swapCards;

export const BOT_LEVELS: UnoBotLevel[] = ['easy', 'normal', 'hard'];

/** A list of cards, which is no longer than the deck. */
export const pileOf = <Item extends v.GenericSchema>(item: Item, min = 0) =>
  listOf(item, min, MAX_CARDS);

export const cardIdSchema = v.custom<UnoCard>((id) => !!findCard(id), 'a card');
export const cardSchema = v.pipe(cardIdSchema, v.transform(toCard));
export const colorSchema = v.picklist(COLORS);
export const directionSchema = v.picklist([1, -1]);

/** What holds for stored names too. New ones must pass `findNameProblem` as well. */
const isName = (name: unknown) =>
  typeof name === 'string' && !isNameTooLong(name) && name.trim() !== '';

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

const flag = v.optional(v.boolean());
const mercyLimit = wholeNumber(minMercy, maxMercy);

export const houseSchemas = {
  handSize: v.optional(wholeNumber(UNO_LIMITS.minHandSize, UNO_LIMITS.maxHandSize)),
  forcedPlay: flag,
  drawUntilPlayable: flag,
  chains: v.optional(v.picklist(HOUSE_CHOICES.chains)),
  stacking: v.optional(v.picklist(HOUSE_CHOICES.stacking)),
  deflect: flag,
  wildDraw4: v.optional(v.picklist(HOUSE_CHOICES.wildDraw4)),
  sevenZero: flag,
  jumpIn: flag,
  unoPenalty: v.optional(wholeNumber(0, UNO_LIMITS.unoPenalty)),
  numberFinish: flag,
  mercy: v.optional(
    v.custom<number>(
      (value) => value === 0 || v.is(mercyLimit, value),
      `0 for off, or a whole number from ${minMercy} to ${maxMercy}`,
    ),
  ),
  teams: flag,
} satisfies Record<HouseOption, v.GenericSchema>;

/** The first name that two players share. */
export const repeatedName = (players: readonly UnoEntrant[]) =>
  players.map(({ name }) => name.trim()).find((name, seat, names) => names.indexOf(name) < seat);
