import * as v from 'valibot';
import { DEFAULT_SETUP } from '../../channels/uno-common.js';
import { namedHouse } from '../../channels/uno-house.js';
import { cleanName, findNameProblem } from '../../channels/uno-names.js';
import { UNO_LIMITS, type UnoEntrant, type UnoSetup } from '../../channels/uno.js';
import { badOption, listOf, quote, wholeNumber, type OptionsOf } from '../../kit/rules.js';
import { describeConflict } from './conflicts.js';
import {
  cardSchema,
  colorSchema,
  directionSchema,
  pileOf,
  houseSchemas,
  setupSchemas,
} from './schemas.js';

/** `null` counts as left out. */
const optional = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.nullish(schema, () => undefined);

const positionSchema = v.strictObject({
  hands: listOf(pileOf(cardSchema, 1), UNO_LIMITS.minPlayers, UNO_LIMITS.maxPlayers),
  top: optional(cardSchema),
  color: optional(colorSchema),
  drawPile: optional(pileOf(cardSchema)),
  turn: optional(wholeNumber()),
  direction: optional(directionSchema),
});

export type Position = v.InferOutput<typeof positionSchema>;

export const OPTIONS = {
  players: v.optional(setupSchemas.players),
  rules: v.optional(setupSchemas.rules),
  swapCards: v.optional(setupSchemas.swapCards),
  target: v.optional(setupSchemas.target),
  position: v.optional(positionSchema),
  ...houseSchemas,
};

export type Options = OptionsOf<typeof OPTIONS>;

/** All that decides how a match starts. */
export interface Plan {
  readonly seed: string | null;
  readonly setup: UnoSetup;
  readonly position: Position | undefined;
  /** Whether the options said who plays. */
  readonly seated: boolean;
  /** The plan as it was given. Stored matches are found by this text, so its form is fixed. */
  readonly text: string;
}

/** Fills in the options that were left out from `seed` and `last`, and checks the whole. */
export function planOf(given: Options, seed: string | null = null, last = DEFAULT_SETUP): Plan {
  const { position } = given;
  const players =
    given.players ?? position?.hands.map((_, seat) => ({ name: `Player ${seat + 1}` }));
  const setup: UnoSetup = {
    players: players ?? last.players,
    rules: given.rules ?? last.rules,
    swapCards: given.swapCards ?? last.swapCards,
    target: given.target ?? last.target,
    ...namedHouse({ ...(!given.rules && last), ...namedHouse(given) }),
  };
  const conflict = describeConflict(setup);
  if (conflict) throw badOption(...conflict);
  const plan = { seed: given.seed ?? seed, setup, position, seated: !!players };
  const named = { ...setup, players: checkNames(setup.players, last.players) };
  return { ...plan, setup: named, text: JSON.stringify(plan) };
}

/** Cleans and checks new names. Those of the last match may be stored ones, and stay as they are. */
function checkNames(players: readonly UnoEntrant[], last: readonly UnoEntrant[]) {
  const names = players.map(({ name }) => name);
  if (names.every((name, seat) => name === last[seat]?.name)) return players;
  for (const [seat, name] of names.entries()) {
    const problem = findNameProblem(name, names.slice(0, seat));
    if (problem === 'taken')
      throw badOption('players', `has the name ${quote(cleanName(name))} twice`);
    if (problem) throw badOption('players', `takes a name that can be seen at ${seat}.name`);
  }
  return players.map((player) => ({ ...player, name: cleanName(player.name) }));
}
