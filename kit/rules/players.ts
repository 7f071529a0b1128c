import * as v from 'valibot';
import { BOT_LEVELS, type BotLevel } from '../../channels/bots.js';
import { cleanName, NAME_LENGTH, nameKey } from '../../channels/names.js';
import { listOf } from './schemas.js';

/** A person or, with `bot`, a computer player. */
export interface Entrant {
  readonly name: string;
  readonly bot?: BotLevel;
}

/** How many can play, with both ends included. */
export interface PlayerCount {
  readonly min: number;
  readonly max: number;
}

const isName = (name: unknown) =>
  typeof name === 'string' &&
  name.length <= 2 * NAME_LENGTH &&
  [...name].length <= NAME_LENGTH &&
  nameKey(name) !== '';

const allDiffer = (players: Entrant[]) =>
  new Set(players.map(({ name }) => nameKey(name))).size === players.length;

/** Players who have no names yet. */
export const numberedPlayers = (length: number): Entrant[] =>
  Array.from({ length }, (_, seat) => ({ name: `Player ${seat + 1}` }));

/** The schema of a list of players. */
export function playersSchema({ min, max }: PlayerCount) {
  const entrant = v.pipe(
    v.strictObject({
      name: v.custom<string>(isName, `a name of 1 to ${NAME_LENGTH} characters`),
      bot: v.nullish(v.picklist(BOT_LEVELS)),
    }),
    v.transform(({ name, bot }): Entrant => ({ name: cleanName(name), ...(bot && { bot }) })),
  );
  return v.pipe(listOf(entrant, min, max), v.check(allDiffer, 'a list of different names'));
}
