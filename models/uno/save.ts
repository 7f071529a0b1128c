import * as v from 'valibot';
import { houseOf } from '../../channels/uno-house.js';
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
import { describeConflict } from './conflicts.js';
import { MAX_TURNS } from './house/stacking.js';
import { findImpossibility } from './impossible.js';
import { KEPT, type Match } from './match.js';
import { createRound, type Happening } from './round.js';
import {
  cardIdSchema,
  cardSchema,
  colorSchema,
  directionSchema,
  houseSchemas,
  MAX_CARDS,
  pileOf,
  repeatedName,
  setupSchemas,
} from './schemas.js';
import type { Session } from './session.js';

/** A history that starts above this is renumbered, so that its ids never grow past 2^53. */
const MAX_FIRST_EVENT_ID = 1e15;
/** In characters. No real history is this long, and with a longer one a save could grow past its limit. */
const MAX_HISTORY_LENGTH = 600_000;

export const setupSchema = v.pipe(
  v.object({ ...setupSchemas, ...houseSchemas }),
  v.transform((setup): UnoSetup => {
    const twice = repeatedName(setup.players);
    if (twice) throw impossibleSave(`the name ${quote(twice)} is there twice`);
    const conflict = describeConflict(setup);
    if (conflict) throw impossibleSave(`"${conflict[0]}" ${conflict[1]}`);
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
  const someSeats = listOf(seat, 0, seats);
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
    rotate: { direction: directionSchema, seats: someSeats, hands: listOf(ids, 0, seats) },
    deflect: { target: seat },
    challenge: { target: seat, bluff: v.boolean() },
    catch: { target: seat },
    pass: {},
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
  const type = v.picklist(Object.keys(events));
  const byType = new Map<unknown, v.GenericSchema>(
    Object.entries(events).map(([name, own]) => [name, v.object({ type, seat, ...own })]),
  );
  // `v.variant` would add 0.4 kB to every page.
  const happening = v.lazy(
    (given) => byType.get((given as Happening | null)?.type) ?? v.object({ type }),
  ) as v.GenericSchema<unknown, Happening>;

  return v.object({
    id: v.custom<string>(
      (id) => typeof id === 'string' && id.length <= 40,
      'text of up to 40 characters',
    ),
    botSeed: count,
    scores: bySeat(count),
    results: listOf(
      v.object({
        winner: seat,
        points: count,
        ending: v.optional(v.picklist(['last-in', 'stalemate'])),
      }),
      0,
      KEPT.rounds,
    ),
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
        v.object({
          kind: v.picklist(['skip', 'draw2', 'wild-draw4']),
          from: seat,
          size: wholeNumber(1, MAX_TURNS),
          total: count,
          evidence,
        }),
      ),
      chain: v.nullable(listOf(seat, 0, KEPT.maxEvents)),
      owed: bySeat(wholeNumber(0, MAX_TURNS)),
      exposed: v.nullable(seat),
      shown: bySeat(evidence),
      out: someSeats,
      refills: count,
      passed: someSeats,
      winner: v.nullable(seat),
      history: listOf(happening, 1, KEPT.maxEvents),
    }),
  });
}

/** The fields of a save. A round's house rules are left out, since the set-up gives them. */
export const saveSession = ({ seed, setup, onMenu, match }: Session) => ({
  seed,
  setup,
  onMenu,
  match: match && { ...match, plan: undefined, round: { ...match.round, house: undefined } },
});

export function openSession(save: unknown): Session {
  const { seed, setup, onMenu, match: outline } = parseSave(sessionSchema, save);
  const match = outline && openMatch(save, outline.setup);
  if (onMenu) return { seed, setup, match, onMenu, paused: false };
  if (!match) throw impossibleSave('there is no match on the table');
  return { seed, setup: match.setup, match, onMenu, paused: false };
}

function openMatch(save: unknown, setup: UnoSetup): Match {
  const saved = parseSave(v.object({ match: matchSchema(setup.players.length) }), save).match;
  const { random, hands, drawPile } = saved.round;
  const round = createRound(houseOf(setup), random, hands, drawPile);
  const match = { plan: null, setup, ...saved, round: Object.assign(round, saved.round) };
  const cause = findImpossibility(match);
  if (cause) throw impossibleSave(cause);
  leaveRoomToGrow(match);
  return match;
}

/** A save may be at the edge of what one can hold. Playing on must not take it over. */
function leaveRoomToGrow(match: Match): void {
  const { history } = match.round;
  while (JSON.stringify(history).length > MAX_HISTORY_LENGTH) {
    match.firstEventId += history.splice(0, history.length >> 1).length;
  }
  if (match.firstEventId > MAX_FIRST_EVENT_ID) match.firstEventId = 1;
}
