// A player's part in the results that `onResult` has yet to hear.
import { sql, type Kysely } from 'kysely';
import type { Tables } from '../database/tables.js';
import type { FinishedGame } from './results.js';

type Db = Kysely<Tables>;

export async function waitingResultsOf(db: Db, playerId: string) {
  const mention = JSON.stringify(playerId);
  const rows = await db
    .selectFrom('results')
    .select('finished')
    .where(sql<boolean>`replace(finished, ${mention}, '') <> finished`)
    .execute();
  return rows
    .map(({ finished }) => JSON.parse(finished) as FinishedGame)
    .filter(({ players }) => players.some(({ id }) => id === playerId));
}

/** The others in a match are still told of, but without its replay, which has every name in it. */
function withoutPlayer(finished: FinishedGame, playerId: string): FinishedGame {
  const seat = finished.players.findIndex(({ id }) => id === playerId);
  const nobody = { id: null, name: `Player ${seat + 1}` };
  const { name } = finished.players[seat]!;
  const rename = (_key: string, value: unknown) => (value === name ? nobody.name : value);
  return {
    ...finished,
    players: finished.players.map((player) => (player.id === playerId ? nobody : player)),
    result: JSON.parse(JSON.stringify(finished.result, rename)) as object,
    replay: null,
  };
}

export async function eraseFromResults(db: Db, playerId: string) {
  const waiting = await waitingResultsOf(db, playerId);
  for (const finished of waiting) {
    const rest = withoutPlayer(finished, playerId);
    if (rest.players.some(({ id }) => id !== null)) {
      const update = db.updateTable('results').set({ finished: JSON.stringify(rest) });
      await update.where('id', '=', rest.id).execute();
    } else await db.deleteFrom('results').where('id', '=', rest.id).execute();
  }
  return waiting.length > 0;
}
