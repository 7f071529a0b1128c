import { createRandom } from '../../../kit/rules.js';
import type { SimonGame } from '../game.js';
import { nextStep, showFromTheTop } from '../play.js';
import { extendScript } from '../script.js';
import { openAnswers } from './answers.js';
import { isAnswering, isIn, peopleOf, type Party, type Seat } from './game.js';
import { TUNING } from './tuning.js';

const UNANSWERED = { step: 0, verdict: null, waitMs: null };

/** Makes a party of a game that is on its first screen, or has just started. */
export function seatPlayers(game: SimonGame, count: number) {
  if (game.phase === 'showing') game.waitMs = TUNING.firstLeadInMs;
  return Object.assign(game, {
    seats: Array.from({ length: count }, (): Seat => ({
      score: 0,
      outIn: null,
      passes: 0,
      ...UNANSWERED,
    })),
    repeated: 0,
    attempt: game.round,
    failures: 0,
    winners: [],
    botRandom: createRandom(JSON.stringify(game.random)),
  });
}

export function wakeInMs({ paused, phase, waitMs, seats }: Party) {
  if (paused) return null;
  if (phase === 'showing' || phase === 'resting') return waitMs;
  const waits = seats.flatMap((seat) => seat.waitMs ?? []);
  return waits.length ? Math.min(...waits) : null;
}

/** Gives whether a wait has ended. */
export function advance(party: Party, ms: number) {
  let changed = false;
  for (let due = wakeInMs(party); due !== null; due = wakeInMs(party)) {
    countDown(party, Math.min(ms, due));
    if (ms < due) break;
    ms -= due;
    moveOn(party);
    changed = true;
  }
  return changed;
}

function countDown(party: Party, ms: number) {
  if (party.phase !== 'listening') party.waitMs -= ms;
  for (const seat of party.seats) if (seat.waitMs !== null) seat.waitMs -= ms;
}

function moveOn(party: Party) {
  if (party.phase === 'resting') return endRest(party);
  if (party.phase === 'showing') {
    nextStep(party);
    if (party.phase !== 'showing') openAnswers(party);
    return;
  }
  for (const seat of party.seats.filter(({ waitMs }) => waitMs === 0)) {
    seat.verdict ??= 'passed';
    seat.waitMs = null;
  }
  closeIfAnswered(party);
}

/** The sequence grows only once somebody has repeated it. */
function nextAttempt(party: Party) {
  party.round = party.repeated + 1;
  party.attempt++;
  for (const seat of party.seats) Object.assign(seat, UNANSWERED);
  extendScript(party);
  showFromTheTop(party);
  party.waitMs = TUNING.leadInMs;
}

export function closeIfAnswered(party: Party) {
  if (!party.seats.some((seat) => isAnswering(party, seat))) closeRound(party);
}

function endRest(party: Party) {
  const people = peopleOf(party).map((seat) => party.seats[seat]!);
  if (!people.length || people.some(isIn)) return nextAttempt(party);
  // People are not kept watching while bots settle it among themselves.
  while (party.phase === 'resting') {
    nextAttempt(party);
    Object.assign(party, { step: 0, waitMs: 0 });
    openAnswers(party);
    closeRound(party);
  }
}

function closeRound(party: Party) {
  const { round } = party;
  const playing = party.seats.filter(isIn);
  const [right, wrong] = (['right', 'wrong'] as const).map((verdict) =>
    playing.filter((seat) => seat.verdict === verdict),
  ) as [Seat[], Seat[]];
  const putOut = (seats: Seat[]) => seats.forEach((seat) => (seat.outIn = round));

  for (const seat of playing) {
    seat.passes = seat.verdict === 'passed' ? seat.passes + 1 : 0;
    seat.waitMs = null;
  }
  putOut(playing.filter(({ passes }) => passes > TUNING.passesForgiven));

  if (right.length) {
    for (const seat of right) seat.score = round;
    party.repeated = round;
    party.failures = 0;
    putOut(wrong);
  } else if (wrong.length === playing.length && ++party.failures === TUNING.triesPerRound) {
    const furthest = Math.max(...wrong.map(({ step }) => step));
    putOut(wrong.filter(({ step }) => step < furthest));
    return finish(party);
  }

  if (party.seats.filter(isIn).length < 2) return finish(party);
  party.phase = 'resting';
  party.waitMs = right.length === playing.length ? TUNING.restMs : TUNING.longRestMs;
}

function finish(party: Party) {
  party.phase = 'lost';
  party.winners = party.seats.flatMap((seat, index) => (isIn(seat) ? index : []));
}
