import * as v from 'valibot';
import type { UnoSetup } from '../../channels/uno.js';
import {
  impossibleSave,
  listOf,
  parseSave,
  quote,
  randomSchema,
  seedSchema,
  wholeNumber,
} from '../../kit/rules.js';
import { sortedHand } from './cards.js';
import { findImpossibility } from './impossible.js';
import { KEPT, type Match } from './match.js';
import { createRound, type Happening } from './round.js';
import { RULE_SETS } from './rule-sets.js';
import {
  cardIdSchema,
  cardSchema,
  colorSchema,
  directionSchema,
  MAX_CARDS,
  pileOf,
  repeatedName,
  setupSchemas,
} from './schemas.js';
import type { Session } from './session.js';

/** Far above what a deck can stack, and low enough that paying such a debt takes no time. */
const MAX_TURNS = 99;

export const setupSchema = v.pipe(
  v.object(setupSchemas),
  v.transform((setup): UnoSetup => {
    const twice = repeatedName(setup.players);
    if (twice) throw impossibleSave(`the name ${quote(twice)} is there twice`);
    return setup;
  }),
);

const sessionSchema = v.object({
  seed: seedSchema,
  setup: setupSchema,
  onMenu: v.boolean(),
  match: v.nullable(v.object({ setup: setupSchema })),
});

function matchSchema(seats: number) {
  const seat = wholeNumber(0, seats - 1);
  const count = wholeNumber();
  const bySeat = <Item extends v.GenericSchema>(item: Item) => listOf(item, seats, seats);
  const ids = pileOf(cardIdSchema);
  const hand = v.pipe(
    pileOf(cardSchema),
    v.transform((cards) => sortedHand(cards)),
  );
  const evidence = v.nullable(v.object({ seat, hand, color: colorSchema }));
  const events: Record<Happening['type'], v.ObjectEntries> = {
    deal: { card: cardIdSchema },
    play: { card: cardIdSchema, color: colorSchema },
    'choose-color': { color: colorSchema },
    draw: {
      reason: v.picklist(['turn', 'penalty', 'bluff', 'challenge', 'caught']),
      count: wholeNumber(1, MAX_CARDS),
      cards: ids,
    },
    swap: { target: seat, gave: ids, got: ids },
    challenge: { target: seat, bluff: v.boolean() },
    catch: { target: seat },
    pass: {},
    rotate: {},
    deflect: {},
    'jump-in': {},
    out: {},
    'last-in': {},
    stalemate: {},
    accept: {},
    'call-uno': {},
    reverse: {},
    skipped: {},
    'missed-turn': {},
    'took-stack': {},
    reshuffle: {},
    'went-out': {},
  };
  const happening = v.variant(
    'type',
    Object.entries(events).map(([type, own]) => v.object({ type: v.literal(type), seat, ...own })),
  ) as v.GenericSchema<unknown, Happening>;

  return v.object({
    botSeed: count,
    scores: bySeat(count),
    results: listOf(v.object({ winner: seat, points: count }), 0, KEPT.rounds),
    roundNumber: wholeNumber(1),
    firstEventId: wholeNumber(1),
    round: v.object({
      random: randomSchema,
      hands: bySeat(hand),
      drawPile: pileOf(cardSchema),
      discards: pileOf(cardSchema, 1),
      color: v.nullable(colorSchema),
      turn: seat,
      direction: directionSchema,
      drawn: v.nullable(cardSchema),
      stack: v.nullable(
        v.object({ from: seat, size: wholeNumber(1, MAX_TURNS), total: count, evidence }),
      ),
      chain: v.nullable(listOf(seat, 0, KEPT.maxEvents)),
      owed: bySeat(wholeNumber(0, MAX_TURNS)),
      exposed: v.nullable(seat),
      shown: bySeat(evidence),
      winner: v.nullable(seat),
      history: listOf(happening, 1, KEPT.maxEvents),
    }),
  });
}

/** The fields of a save. A round's switches are left out, so that a corrected rule reaches it. */
export const saveSession = ({ seed, setup, onMenu, match }: Session) => ({
  seed,
  setup,
  onMenu,
  match: match && { ...match, plan: undefined, round: { ...match.round, rules: undefined } },
});

export function openSession(save: unknown): Session {
  const { seed, setup, onMenu, match: outline } = parseSave(sessionSchema, save);
  const match = outline && openMatch(save, outline.setup);
  if (onMenu) return { seed, setup, match, onMenu };
  if (!match) throw impossibleSave('there is no match on the table');
  return { seed, setup: match.setup, match, onMenu };
}

function openMatch(save: unknown, setup: UnoSetup): Match {
  const saved = parseSave(v.object({ match: matchSchema(setup.players.length) }), save).match;
  const { random, hands, drawPile } = saved.round;
  const round = createRound(RULE_SETS[setup.rules], random, hands, drawPile);
  const match = { plan: null, setup, ...saved, round: Object.assign(round, saved.round) };
  const cause = findImpossibility(match);
  if (cause) throw impossibleSave(cause);
  return match;
}
