// The whole game: the rules for one, and the party's where there are `players`.
import * as v from 'valibot';
import type { SimonOptions } from '../../channels/simon.js';
import {
  badOption,
  defineLeanGame,
  playersSchema,
  wholeNumber,
  type BeginGame,
  type DefinedModel,
  type IntentOf,
} from '../../kit/rules.js';
import type { SimonGame } from './game.js';
import { answer } from './party/answers.js';
import { isAnswering, isParty, peopleOf } from './party/game.js';
import { advance, closeIfAnswered, seatPlayers, wakeInMs } from './party/rounds.js';
import { openParty } from './party/save.js';
import { SEATS, TUNING } from './party/tuning.js';
import { partyViewOf } from './party/view.js';
import { PAUSED, SOLO } from './solo.js';

const seat = wholeNumber(0, SEATS.max - 1);

const INTENTS = {
  ...SOLO.intents,
  press: {
    ...SOLO.intents.press,
    seat: v.optional(seat),
    attempt: v.optional(wholeNumber()),
    step: v.optional(wholeNumber()),
  },
  pass: { seat },
};

const ALONE = { code: 'not-allowed', message: 'Only a party has "pass".' } as const;

function apply(game: SimonGame, intent: IntentOf<typeof INTENTS>, begin: BeginGame) {
  if (!isParty(game)) {
    if (intent.type === 'pass') return ALONE;
    // They mean nothing here, and in a recording would make one run look like another.
    for (const field of ['seat', 'attempt', 'step']) Reflect.deleteProperty(intent, field);
    return SOLO.apply(game, intent, begin);
  }
  if (intent.type === 'press' || intent.type === 'pass') {
    if (game.paused) return PAUSED;
    const outcome = answer(game, intent);
    if (outcome === true) closeIfAnswered(game);
    return outcome;
  }
  const outcome = SOLO.apply(game, intent, begin);
  const isNewGame = outcome === true && (intent.type === 'start' || intent.type === 'set-mode');
  if (isNewGame) seatPlayers(game, game.seats.length);
  return outcome;
}

export const simon = defineLeanGame({
  name: SOLO.name,
  options: { ...SOLO.options, players: v.optional(playersSchema(SEATS)) },
  intents: INTENTS,
  moves: ['press', 'pass'],
  setup(options, random): SimonGame {
    const game = SOLO.setup(options, random);
    if (!options.players) return game;
    if (options.daily) throw badOption('daily', 'cannot go with "players"');
    return seatPlayers(game, options.players.length);
  },
  apply,
  view: (game, viewer) => (isParty(game) ? partyViewOf(game, viewer) : SOLO.view(game)),
  seats: (game) => (isParty(game) ? peopleOf(game) : []),
  save: { open: (save) => ('seats' in save ? openParty(save) : SOLO.save.open(save)) },
  clock: {
    advance: (game, ms) => (isParty(game) ? advance(game, ms) : SOLO.clock.advance(game, ms)),
    wakeInMs: (game) => (isParty(game) ? wakeInMs(game) : SOLO.clock.wakeInMs(game)),
  },
  result(game) {
    const result = SOLO.result(game);
    if (!result || !isParty(game)) return result;
    return { ...result, winners: [...game.winners], scores: game.seats.map(({ score }) => score) };
  },
  score: SOLO.score,
  scoreKey: (game) => (isParty(game) ? 'party-' : '') + SOLO.scoreKey(game),
  // A party's answers stand, and its view shows the sequence again to those who owe one.
  unwatched: (game, continued) =>
    isParty(game) && continued && game.phase === 'listening'
      ? delete game.paused
      : SOLO.unwatched(game, continued),
  storage: {
    ...SOLO.storage,
    describe: (options) =>
      SOLO.storage.describe!(options) + (JSON.stringify(options.players) ?? ''),
  },
  replay: SOLO.replay,
  // The rules play the bots' seats. All that a stand-in does for a person is pass.
  bots: {
    create:
      (_level, { seat }) =>
      () => ({ type: 'pass', seat }),
  },
  online: {
    minSeats: SEATS.min,
    maxSeats: SEATS.max,
    // Everyone in a room can read its options, so `message` and `words` would be no secret.
    hostOptions: ['mode'],
    turnSeconds: TUNING.turnSeconds,
    seating: (players) => ({ players }),
    waitingFor: (game) =>
      isParty(game) ? peopleOf(game).filter((each) => isAnswering(game, game.seats[each]!)) : [],
  },
});

/** A game of Simon, waiting for Start. Throws on a bad option, naming it. */
export const createSimon = (options?: SimonOptions): DefinedModel<'simon'> => simon.create(options);
