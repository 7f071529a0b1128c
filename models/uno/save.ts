import type { UnoSetup } from '../../channels/uno.js';
import { quote } from '../shared/game-error.js';
import {
  byType,
  fields,
  flag,
  listOf,
  nullable,
  oneOf,
  text,
  wholeNumber,
  type Parser,
  type Parsers,
} from '../shared/parsers.js';
import { randomSchema, parseSeed } from '../shared/random.js';
import { impossible, parseFields } from '../shared/saves.js';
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

export function setupSchema(value: unknown): UnoSetup {
  const setup = fields(setupSchemas)(value);
  const twice = repeatedName(setup.players);
  if (twice) throw impossible(`the name ${quote(twice)} is there twice`);
  return setup;
}

const sessionSchema = fields({
  seed: parseSeed,
  setup: setupSchema,
  onMenu: flag,
  match: nullable(fields({ setup: setupSchema })),
});

function matchSchema(seats: number) {
  const seat = wholeNumber(0, seats - 1);
  const count = wholeNumber();
  const bySeat = <T>(item: Parser<T>) => listOf(item, seats, seats);
  const ids = pileOf(cardIdSchema);
  const hand = (value: unknown) => sortedHand(pileOf(cardSchema)(value));
  const evidence = nullable(fields({ seat, hand, color: colorSchema }));
  const event = (own: Parsers) => fields({ type: text, seat, ...own });
  const plain = event({});
  const events: Record<Happening['type'], Parser<unknown>> = {
    deal: event({ card: cardIdSchema }),
    play: event({ card: cardIdSchema, color: colorSchema }),
    'choose-color': event({ color: colorSchema }),
    draw: event({
      reason: oneOf(['turn', 'penalty', 'bluff', 'challenge', 'caught']),
      count: wholeNumber(1, MAX_CARDS),
      cards: ids,
    }),
    swap: event({ target: seat, gave: ids, got: ids }),
    challenge: event({ target: seat, bluff: flag }),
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
  const happening = byType(events) as Parser<Happening>;

  return fields({
    botSeed: count,
    scores: bySeat(count),
    results: listOf(fields({ winner: seat, points: count }), 0, KEPT.rounds),
    roundNumber: wholeNumber(1),
    firstEventId: wholeNumber(1),
    round: fields({
      random: randomSchema,
      hands: bySeat(hand),
      drawPile: pileOf(cardSchema),
      discards: pileOf(cardSchema, 1),
      color: nullable(colorSchema),
      turn: seat,
      direction: directionSchema,
      drawn: nullable(cardSchema),
      stack: nullable(
        fields({ from: seat, size: wholeNumber(1, MAX_TURNS), total: count, evidence }),
      ),
      chain: nullable(listOf(seat, 0, KEPT.maxEvents)),
      owed: bySeat(wholeNumber(0, MAX_TURNS)),
      exposed: nullable(seat),
      shown: bySeat(evidence),
      winner: nullable(seat),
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
  const saved = parseFields(fields({ match: matchSchema(setup.players.length) }), save).match;
  const { random, hands, drawPile } = saved.round;
  const round = createRound(RULE_SETS[setup.rules], random, hands, drawPile);
  const match = { plan: null, setup, ...saved, round: Object.assign(round, saved.round) };
  const cause = findImpossibility(match);
  if (cause) throw impossible(cause);
  return match;
}
