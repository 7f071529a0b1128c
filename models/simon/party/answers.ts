import type { SimonIntent } from '../../../channels/simon.js';
import {
  nextBelow,
  nextFraction,
  quote,
  wrongPhase,
  type Entrant,
  type Problem,
} from '../../../kit/rules.js';
import { padAt } from '../script.js';
import { moveMs } from '../tempo.js';
import { isIn, type Party, type Seat } from './game.js';
import { TUNING } from './tuning.js';

type Move = Extract<SimonIntent, { type: 'press' | 'pass' }>;
type Press = Extract<Move, { type: 'press' }>;
type Refusal = Problem<'bad-intent' | 'not-allowed' | 'wrong-phase' | 'stale-state'>;

/** The showing has ended. */
export function openAnswers(party: Party) {
  party.phase = 'listening';
  for (const [index, seat] of party.seats.entries()) {
    if (!isIn(seat)) continue;
    const { bot } = party.settings.players[index]!;
    if (bot) answerAsBot(party, seat, bot);
    else if (seat.passes) seat.waitMs = party.round * moveMs(party.round) + TUNING.patienceMs;
  }
}

function answerAsBot({ round, botRandom }: Party, seat: Seat, level: NonNullable<Entrant['bot']>) {
  const { sure, span } = TUNING.bots[level];
  const slips = nextFraction(botRandom) * span < round - sure;
  seat.verdict = slips ? 'wrong' : 'right';
  seat.step = slips ? nextBelow(botRandom, round) : round;
  seat.waitMs = (round + 1) * TUNING.pressMs + nextBelow(botRandom, 2 * TUNING.pressMs);
}

/** Takes a person's press or pass. Gives whether a view would differ, or a refusal. */
export function answer(party: Party, move: Move): boolean | Refusal {
  if (move.seat === undefined) {
    return { code: 'bad-intent', message: `In a party, "${move.type}" needs "seat".` };
  }
  const seat = party.seats[move.seat];
  if (!seat) return { code: 'bad-intent', message: `Nobody is in seat ${quote(move.seat)}.` };
  if (party.settings.players[move.seat]!.bot) {
    return { code: 'not-allowed', message: 'A bot answers for itself.' };
  }
  if (party.phase !== 'listening') return wrongPhase(move, party.phase);
  if (!isIn(seat)) return { code: 'not-allowed', message: 'This seat is out.' };
  if (move.type === 'press') return press(party, seat, move);
  // A room cannot tell that a seat has slipped, and may pass for it.
  if (seat.verdict) return false;
  Object.assign(seat, { verdict: 'passed', waitMs: null });
  return true;
}

function press(party: Party, seat: Seat, move: Press): boolean | Refusal {
  const { pad, attempt = party.attempt, step = seat.step } = move;
  if (attempt !== party.attempt) {
    return { code: 'stale-state', message: 'That press was for another attempt.' };
  }
  if (seat.verdict) return { code: 'wrong-phase', message: 'This seat has answered.' };
  if (step > seat.step) {
    return { code: 'stale-state', message: `The next press is that of step ${seat.step}.` };
  }
  if (pad !== padAt(party, step)) {
    // To finish early would tell the others of the slip, and where it was.
    const waitMs = (party.round - 1 - step) * TUNING.pressMs || null;
    Object.assign(seat, { verdict: 'wrong', waitMs });
    return true;
  }
  if (step < seat.step) return false;
  seat.waitMs = null;
  if (++seat.step === party.round) seat.verdict = 'right';
  return true;
}
