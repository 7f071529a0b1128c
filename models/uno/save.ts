import * as v from 'valibot';
import type { UnoSetup } from '../../channels/uno.js';
import { quote } from '../shared/game-error.js';
import { randomSchema, seedOption } from '../shared/random.js';
import { impossible, parseFields } from '../shared/saves.js';
import { wholeNumber } from '../shared/schemas.js';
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
  listOf,
  MAX_CARDS,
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
    if (twice) throw impossible(`the name ${quote(twice)} is there twice`);
    return setup;
  }),
);

const sessionSchema = v.object({
  seed: v.nullable(seedOption.schema),
  setup: setupSchema,
  onMenu: v.boolean(),
  match: v.nullable(v.object({ setup: setupSchema })),
});

function matchSchema(seats: number) {
  const seat = wholeNumber(0, seats - 1);
  const count = wholeNumber();
  const bySeat = <T>(item: v.GenericSchema<unknown, T>) => listOf(item, seats, seats);
  const ids = listOf(cardIdSchema);
  const hand = v.pipe(
    listOf(cardSchema),
    v.transform((cards) => sortedHand(cards)),
  );
  const evidence = v.nullable(v.object({ seat, hand, color: colorSchema }));
  const event = (fields: v.ObjectEntries) => v.object({ type: v.string(), seat, ...fields });
  const plain = event({});
  const events: Record<Happening['type'], v.GenericSchema> = {
    deal: event({ card: cardIdSchema }),
    play: event({ card: cardIdSchema, color: colorSchema }),
    'choose-color': event({ color: colorSchema }),
    draw: event({
      reason: v.picklist(['turn', 'penalty', 'bluff', 'challenge', 'caught']),
      count: wholeNumber(1, MAX_CARDS),
      cards: ids,
    }),
    swap: event({ target: seat, gave: ids, got: ids }),
    challenge: event({ target: seat, bluff: v.boolean() }),
    catch: event({ target: seat }),
    pass: plain,
    accept: plain,
    'call-uno': plain,
    reverse: plain,
    skipped: plain,
    'missed-turn': plain,
    'took-stack': plain,
    reshuffle: plain,
    'went-out': plain,
  };
  // By type, as `v.variant` would do in several times the bytes.
  const happening = v.pipe(
    v.custom<unknown>(
      (value) => Object.keys(events).includes((value as Happening | null)?.type as string),
      'an event',
    ),
    v.lazy((value) => events[(value as Happening).type] as v.GenericSchema<unknown, Happening>),
  );

  return v.object({
    botSeed: count,
    scores: bySeat(count),
    results: listOf(v.object({ winner: seat, points: count }), 0, KEPT.rounds),
    roundNumber: wholeNumber(1),
    firstEventId: wholeNumber(1),
    round: v.object({
      random: randomSchema,
      hands: bySeat(hand),
      drawPile: listOf(cardSchema),
      discards: listOf(cardSchema, 1),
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
  const { seed, setup, onMenu, match: outline } = parseFields(sessionSchema, save);
  const match = outline && openMatch(save, outline.setup);
  if (onMenu) return { seed, setup, match, onMenu };
  if (!match) throw impossible('there is no match on the table');
  return { seed, setup: match.setup, match, onMenu };
}

function openMatch(save: unknown, setup: UnoSetup): Match {
  const fields = parseFields(v.object({ match: matchSchema(setup.players.length) }), save).match;
  const { random, hands, drawPile } = fields.round;
  const round = createRound(RULE_SETS[setup.rules], random, hands, drawPile);
  const match = { plan: null, setup, ...fields, round: Object.assign(round, fields.round) };
  const cause = findImpossibility(match);
  if (cause) throw impossible(cause);
  return match;
}
