// The host's options, and whether they make a match with the seats as they are.
import type { GameDefinition } from '../../../kit/rules/definition.js';
import type { RoomState } from '../../../channels/room.js';
import { quote } from '../../../kit/rules/game-error.js';
import { numberedPlayers, type Entrant } from '../../../kit/rules/players.js';
import type { RoomRecord } from './record.js';
import { refusal } from './refusals.js';

type Options = RoomRecord['options'];

const entrantsOf = ({ seats }: RoomRecord): Entrant[] =>
  seats.map(({ name, bot }) => (bot ? { name, bot } : { name }));

const create = (game: GameDefinition, options: Options, players: Entrant[], seed: string) =>
  game.create({ ...options, ...game.rules.online.seating?.(players), seed });

/** The lobby has been the title screen, so a game that has one of its own is taken past it. */
export function dealModel(game: GameDefinition, record: RoomRecord, seed: string) {
  const model = create(game, record.options, entrantsOf(record), seed);
  for (const intent of game.rules.replay?.opening?.(model.match().state) ?? []) {
    const outcome = model.send(intent as never);
    if (!outcome.ok) throw new Error(outcome.error.message, { cause: outcome.error.cause });
  }
  return model;
}

/** The game's own complaint about these options for these players, or null. */
function complaintOf(game: GameDefinition, options: Options, players: Entrant[]) {
  try {
    create(game, options, players, 'trial');
    return null;
  } catch (error) {
    const { code, message } = error as Error & { code?: unknown };
    if (code !== 'bad-option') throw error;
    return message;
  }
}

/** Options pass if they suit any number of players, since people are still arriving. */
export function parseHostOptions(game: GameDefinition, given: unknown): Options {
  given ??= {};
  if (typeof given !== 'object' || Array.isArray(given)) {
    throw refusal('bad-option', `"options" takes an object, not ${quote(given)}.`);
  }
  const { hostOptions, minSeats, maxSeats } = game.rules.online;
  const named = Object.entries(given!).filter(([, value]) => value !== null);
  const stranger = named.find(([name]) => !hostOptions.includes(name))?.[0];
  if (stranger !== undefined) {
    const allowed = hostOptions.join(', ') || 'none';
    throw refusal('bad-option', `${quote(stranger)} is no option of a room; there are ${allowed}.`);
  }

  const options = Object.fromEntries(named);
  let complaint: string | undefined;
  for (let length = minSeats; length <= maxSeats; length++) {
    const found = complaintOf(game, options, numberedPlayers(length));
    if (found === null) return options;
    complaint ??= found;
  }
  throw refusal('bad-option', complaint!);
}

export function findObstacle(game: GameDefinition, record: RoomRecord): RoomState['obstacle'] {
  const { minSeats } = game.rules.online;
  if (record.seats.length < minSeats) {
    return { code: 'too-few-players', message: `A match needs ${minSeats} players.` };
  }
  const message = complaintOf(game, record.options, entrantsOf(record));
  return message === null ? null : { code: 'bad-option', message };
}
