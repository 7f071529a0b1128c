import * as v from 'valibot';
import type { BotTurn } from '../../channels/bots.js';
import type { AnyGame } from '../../channels/protocol.js';
import type { Match } from '../match/match.js';
import { newOrigin, UNKNOWN_ORIGIN } from '../match/origin.js';
import { waitingFor } from '../match/waiting-for.js';
import { goOnAfterReload } from './defaults.js';
import type { CompleteRules } from './definition.js';
import { parseModelOptions } from './options.js';
import { quote } from './game-error.js';
import { numberedPlayers, playersSchema } from './players.js';
import { createRandom } from './random.js';
import { impossibleSave } from './saves.js';

/** Before a bot's move: time to follow a turn, and less where several seats move at once. */
const BOT_DELAY_MS = { inTurn: 800, atOnce: 250 };
/** The field of a game's own save in which the kit keeps the players. */
const OPTIONS = 'arcade:options';

/** Works out from `players` the option, the moves, the seats, a room's seats and the bots' turns. */
export function withPlayers<G extends AnyGame>(
  rules: CompleteRules<G>,
  given: Partial<CompleteRules<G>>,
): CompleteRules<G> {
  const { players: count, intents, saveOf, matchOf } = rules;
  if (!count) return rules;
  const players = v.optional(playersSchema(count), numberedPlayers(count.min));
  const options = { players, ...rules.options };
  const moves = given.moves ?? Object.keys(intents).filter((type) => intents[type]!.seat);

  function savedOrigin(saved: unknown) {
    try {
      return newOrigin(parseModelOptions(options, saved), false);
    } catch (error) {
      throw impossibleSave(`its option ${(error as Error).message.slice(0, -1)}`);
    }
  }

  return {
    ...rules,
    options,
    moves,
    storage: rules.storage ?? goOnAfterReload(rules),
    online: {
      seating: (players) => ({ players }),
      ...rules.online,
      minSeats: given.online?.minSeats ?? count.min,
      maxSeats: given.online?.maxSeats ?? count.max,
    },
    screen(match, { type, seat }) {
      if (!moves.includes(type)) return;
      if (match.isOver) return { code: 'wrong-phase', message: 'The game is over.' };
      // Rules that say who has a seat may seat a latecomer.
      if (match.players[seat as number] || rules.seats?.(match.state).includes(seat as number))
        return;
      return { code: 'bad-intent', message: `Nobody is in seat ${quote(seat)}.` };
    },
    seatsOf: rules.seats
      ? rules.seatsOf
      : (match) => match.players.flatMap(({ bot }, seat) => (bot ? [] : seat)),
    botTurnsOf: rules.bots?.turns ? rules.botTurnsOf : waitingBots,
    saveOf(match) {
      const { options, freshSeed } = structuredClone(match.origin);
      return { ...saveOf(match), [OPTIONS]: { ...options, ...(freshSeed && { seed: null }) } };
    },
    matchOf(game, { [OPTIONS]: saved, ...save }, origin) {
      const match = matchOf(game, save, origin);
      const { options, day } = match.origin;
      if (options === UNKNOWN_ORIGIN.options) match.origin = { ...savedOrigin(saved), day };
      return match;
    },
  };
}

function waitingBots<G extends AnyGame>(match: Match<G>): BotTurn[] {
  const { rules, state, players, origin } = match;
  if (match.isOver || !players.some(({ bot }) => bot)) return [];
  // Between rounds, people read the scores at their own pace.
  if (rules.online.nextRound?.(state) && players.some(({ bot }) => !bot)) return [];
  const waited = waitingFor(match, [...players.keys()]);
  const delayMs = waited.length > 1 ? BOT_DELAY_MS.atOnce : BOT_DELAY_MS.inTurn;
  // The game's own seed would tell a bot the deal.
  const seed = createRandom(`bots ${origin.options.seed}`).a;
  return waited.flatMap((seat) => {
    const { name, bot } = players[seat]!;
    return bot ? { seat, name, level: bot, seed, delayMs } : [];
  });
}
