import * as v from 'valibot';
import {
  impossibleSave,
  listOf,
  numberBetween,
  parseSave,
  playersSchema,
  randomSchema,
  wholeNumber,
} from '../../../kit/rules.js';
import { isInProgress } from '../game.js';
import { openGame } from '../save.js';
import { isAnswering, isIn, type Party } from './game.js';
import { SEATS, TUNING } from './tuning.js';

const seatSchema = v.object({
  score: wholeNumber(),
  outIn: v.nullable(wholeNumber(1)),
  passes: wholeNumber(0, TUNING.passesForgiven + 1),
  step: wholeNumber(),
  verdict: v.nullable(v.picklist(['right', 'wrong', 'passed'])),
  waitMs: v.nullable(numberBetween(0, 3_600_000)),
});

const partySchema = v.object({
  settings: v.object({ players: playersSchema(SEATS) }),
  seats: listOf(seatSchema, SEATS.min, SEATS.max),
  repeated: wholeNumber(),
  attempt: wholeNumber(),
  failures: wholeNumber(0, TUNING.triesPerRound),
  winners: listOf(wholeNumber(0, SEATS.max - 1), 0, SEATS.max),
  botRandom: randomSchema,
});

export function openParty(save: object): Party {
  const { settings, ...own } = parseSave(partySchema, save);
  const game = openGame({ ...save, seats: undefined });
  const party: Party = { ...game, ...own, settings: { ...game.settings, ...settings } };
  const fault = faultOf(party);
  if (fault) throw impossibleSave(fault);
  return party;
}

function faultOf(party: Party) {
  const { phase, round, repeated, seats, winners, settings } = party;
  const isOpen = phase === 'listening';
  if (seats.length !== settings.players.length) return 'it has not one seat for each player';
  if (winners.some((seat) => !seats[seat])) return 'a winner has no seat';
  if (repeated > round || repeated < round - 1) {
    return `round ${round} does not follow a sequence of ${repeated}`;
  }
  if (
    isInProgress(party) &&
    (seats.filter(isIn).length < 2 || party.failures === TUNING.triesPerRound)
  ) {
    return 'it goes on, though it is decided';
  }
  if (isOpen && !seats.some((seat) => isAnswering(party, seat))) return 'it waits for nobody';
  const odd = seats.findIndex(
    (seat, index) =>
      (seat.verdict === 'right' ? seat.step !== round : seat.step >= Math.max(1, round)) ||
      (seat.waitMs !== null && !isOpen) ||
      (isOpen && isIn(seat) && !seat.verdict && settings.players[index]!.bot),
  );
  return odd < 0 ? null : `the answer of seat ${odd} does not fit the round`;
}
